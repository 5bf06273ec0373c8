# Web and login code, in which every line that the index alters is counted.
django-oauth-toolkit:
  url: https://github.com/jazzband/django-oauth-toolkit
  commit: 0a5ffdbca596d1b21e7f98ea56ead2cec76192c7
supabase-auth:
  url: https://github.com/supabase/auth
  commit: bc32168e13fdc928c98b449fc76bc3fdb9a293c5
clearance:
  url: https://github.com/thoughtbot/clearance
  commit: 49df86fc77b29122c55878cb9e860a92911ef4b1
simplesamlphp:
  url: https://github.com/simplesamlphp/simplesamlphp
  commit: 7665841cbc1d7b48148ca20648f304327da3d5a4
mitreid-connect:
  url: https://github.com/mitreid-connect/OpenID-Connect-Java-Spring-Server
  commit: d074573de0c8b8e339add89a17a2bd000a1c6378
oidc-client-ts:
  url: https://github.com/authts/oidc-client-ts
  commit: b82a6a033742ac7bfe2b07ace5841c490494de94
jupyterhub:
  url: https://github.com/jupyterhub/jupyterhub
  commit: 2841153db6c1c25d8b50955e2f4b39f78f3d0119
