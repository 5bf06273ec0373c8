# Web and login code, in which every line that the index alters is counted. The patterns were written on `dev`.
dev:
  django-allauth:
    url: https://github.com/pennersr/django-allauth
    commit: 20f4bded2fd2e12d0d172d1321626a94c17ac97e
  devise:
    url: https://github.com/heartcombo/devise
    commit: 7ca7ed9c174525a4d36167441b35af4a0991b6af
  fortify:
    url: https://github.com/laravel/fortify
    commit: f1ad2dd08646fb7d78e609f38e2b1071c71c4e94
  dex:
    url: https://github.com/dexidp/dex
    commit: ab64ed778070e983cbb10cfc07ea4bb397d14312
  pac4j:
    url: https://github.com/pac4j/pac4j
    commit: c93fb3ea64d50fa87e6d764b29adf2a6a8f9f975
test:
  shiro:
    url: https://github.com/apache/shiro
    commit: b8b883cc27af4a71945db7ba5951230e52fe8dc6
  aspnet-oauth:
    url: https://github.com/aspnet-contrib/AspNet.Security.OAuth.Providers
    commit: 12339f2c6eb0b74533e6f0fb428b74a11bc8c7fc
  doorkeeper:
    url: https://github.com/doorkeeper-gem/doorkeeper
    commit: d0cd44a7fa1f92d65002a5ec01ed8eb0ba83ba99
  lldap:
    url: https://github.com/lldap/lldap
    commit: 9cc54ab03c5a044bfe574e30a6b6245d45c8e7b9
  oauth2-proxy:
    url: https://github.com/oauth2-proxy/oauth2-proxy
    commit: 14af2951e562c9573c72c433732ceee83aea3282
  flask-security:
    url: https://github.com/pallets-eco/flask-security
    commit: 3a0bc27c5eb542bb1e900a804665222e3291572f
  node-oidc-provider:
    url: https://github.com/panva/node-oidc-provider
    commit: b95c294475d7c858a3ea63276dbc8eed77c0bfd2
  oauth2-server:
    url: https://github.com/thephpleague/oauth2-server
    commit: 9d2f6fc0a0b5aa1bb02506971d3a4ecff2c6526c
