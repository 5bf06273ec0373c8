# The altered lines that hold a literal credential, by repository and file. Model-labelled.
django-oauth-toolkit:
  docs/getting_started.rst: [265, 344, 348, 354, 374, 384, 394, 414]
  docs/resource_server.rst: [33, 35, 62]
  tests/app/idp/fixtures/seed.json: [5, 28]
  tests/app/idp/idp/settings.py: [33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
    53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79,
    80, 81]
  tests/conftest.py: [23]
  tests/mig_settings.py: [24]
  tests/settings.py: [47, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 146, 147, 148, 149, 150,
    151, 152, 153, 154, 155, 156, 157, 158]
  tests/test_application_views.py: [38, 70, 98, 168, 197, 239, 246, 257, 263]
  tests/test_authorization_code.py: [36, 78, 100, 120, 139, 166, 196, 225, 246, 261, 281, 295, 310, 326, 347, 367,
    386, 405, 423, 442, 464, 487, 510, 532, 580, 599, 625, 647, 761, 783, 828, 879, 911, 939, 965, 998, 1043, 1083,
    1137, 1167, 1200, 1216, 1228, 1253, 1270, 1292, 1315, 1342, 1369, 1395, 1423, 1451, 1478, 1504, 1528, 1551,
    1574, 1596, 1618, 1644, 1679, 1717, 1763, 1793, 1845, 1879, 1938, 1995]
  tests/test_client_credential.py: [27, 173]
  tests/test_hybrid.py: [35, 86, 103, 121, 145, 167, 189, 210, 239, 270, 303, 334, 358, 376, 398, 416, 435, 457,
    480, 504, 527, 546, 565, 583, 602, 625, 649, 674, 696, 719, 743, 768, 789, 828, 850, 866, 878, 903, 920, 942,
    965, 990, 1019, 1042, 1077, 1110, 1147, 1186, 1225, 1298]
  tests/test_implicit.py: [51, 70, 96, 110, 129, 144, 165, 187, 208, 228, 246, 287, 318, 350, 371, 391, 422, 454]
  tests/test_introspection_view.py: [21]
  tests/test_models.py: [27, 45, 140]
  tests/test_oauth2_backends.py: [48, 182]
  tests/test_oauth2_validators.py: [43]
  tests/test_password.py: [18, 53, 85]
  tests/test_scopes.py: [22, 85, 108, 145, 188, 231, 274, 316]
  tests/test_token_endpoint_cors.py: [19, 148]
  tests/test_token_revocation.py: [18]
  tests/test_token_view.py: [53, 63, 82, 106, 154, 171, 188, 206]
  tests/test_utils.py: [6, 7, 8, 19, 20, 21]
supabase-auth:
  .github/workflows/test.yml: [22, 47, 82, 100, 133]
  CONTRIBUTING.md: [183, 277, 454, 459]
  README.md: [409, 519, 1223]
  docker-compose-dev.yml: [26]
  hack/migrate.sh: [9]
  hack/postgresd.sh: [10]
  internal/api/admin_test.go: [380, 388, 396, 404, 442, 451, 466, 474, 483, 690, 868, 884, 896]
  internal/api/auth_test.go: [66]
  internal/api/e2e_test.go: [528]
  internal/api/email_identity_on_password_test.go: [244, 259, 286, 301, 312, 347, 369, 413, 430, 443, 457]
  internal/api/invite_test.go: [181, 240]
  internal/api/mail_test.go: [115, 127, 139]
  internal/api/oauthserver/service_test.go: [109]
  internal/api/password_test.go: [47, 60, 73, 86, 92]
  internal/api/provider/oidc_test.go: [73, 74, 81, 87]
  internal/api/saml_test.go: [20]
  internal/api/signup_test.go: [51, 85]
  internal/api/token_test.go: [954]
  internal/api/user_test.go: [309, 317, 325, 333, 341, 342, 351, 361, 427, 433, 439, 445, 707, 713]
  internal/conf/configuration_test.go: [183, 185]
  internal/conf/confload/confload_test.go: [22]
  internal/conf/jwk_test.go: [197]
  internal/conf/saml_test.go: [132, 155, 160, 268, 286, 290, 293, 296]
  internal/hooks/hookshttp/hookshttp_test.go: [89]
  internal/mailer/validateclient/validateclient_test.go: [26]
  internal/models/custom_oauth_provider_test.go: [423, 445, 456]
  internal/models/factor_test.go: [67]
  internal/models/oauth_client_test.go: [275]
  internal/security/captcha_test.go: [13, 14]
  openapi.yaml: [99, 102]
clearance:
  spec/clearance/session_spec.rb: [259, 275]
  spec/models/user_spec.rb: [187]
simplesamlphp:
  modules/exampleauth/src/Controller/ExampleAuth.php: [112, 119]
  tests/SigningTestCase.php: [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45,
    46, 47, 48, 49, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105,
    106, 107, 108]
  tests/modules/exampleauth/src/Controller/ExampleAuthTest.php: [135]
  tests/src/SimpleSAML/Utils/CryptoTest.php: [160]
mitreid-connect:
  openid-connect-common/src/test/java/org/mitre/oauth2/model/ClientDetailsEntityTest.java: [49]
  openid-connect-common/src/test/java/org/mitre/oauth2/model/RegisteredClientTest.java: [50, 52, 94, 111, 142]
  openid-connect-common/src/test/java/org/mitre/openid/connect/ClientDetailsEntityJsonProcessorTest.java: [160,
    162]
  openid-connect-server/src/test/java/org/mitre/openid/connect/service/impl/TestMITREidDataService_1_0.java: [276,
    297, 315, 318]
  openid-connect-server/src/test/java/org/mitre/openid/connect/service/impl/TestMITREidDataService_1_1.java: [280,
    301, 319, 322]
  openid-connect-server/src/test/java/org/mitre/openid/connect/service/impl/TestMITREidDataService_1_2.java: [282,
    303, 321, 324]
  openid-connect-server/src/test/java/org/mitre/openid/connect/service/impl/TestMITREidDataService_1_3.java: [401,
    422, 539, 560, 578, 581, 1366]
oidc-client-ts:
  src/utils/JwtUtils.test.ts: [13]
jupyterhub:
  .github/workflows/test.yml: [137]
  docs/source/howto/forced-login.md: [7]
  docs/source/howto/rest.md: [139]
  docs/source/reference/authenticators.md: [79, 86]
  examples/forced-login/README.md: [31]
  examples/postgres/README.md: [8]
  examples/postgres/db/Dockerfile: [10]
  examples/service-fastapi/README.md: [31, 36]
  examples/service-notebook/external/jupyterhub_config.py: [19]
  examples/service-notebook/external/shared-notebook-service: [5]
  examples/service-whoami/README.md: [38]
  jupyterhub/oauth/provider.py: [313, 316]
  jupyterhub/tests/test_api.py: [967, 985, 1008, 1025]
  jupyterhub/tests/test_app.py: [130, 224, 237]
  jupyterhub/tests/test_auth.py: [24, 29, 35, 43, 48, 99, 113, 127, 140, 152, 157, 190, 204, 211, 222, 232, 241,
    251, 259, 277, 289, 447, 491, 505]
  jupyterhub/tests/test_dummyauth.py: [40]
  jupyterhub/tests/test_orm.py: [106, 588, 621]
  jupyterhub/tests/test_proxy.py: [31, 128]
  jupyterhub/tests/test_shared_password.py: [90, 144, 151]
  jupyterhub/tests/test_unix_socket.py: [41]
