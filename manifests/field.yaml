# Whole repositories, with their questions in questions/field/ and a fifth labelled again in questions/field-again/.
# splits.yaml says which are `test`.
repositories:
  miniflux:
    url: https://github.com/miniflux/v2
    commit: 106cdd09e1557222303f3ed1376e1dadf0638621
    language: "Go"
    kind: application
  linkding:
    url: https://github.com/sissbruecker/linkding
    commit: 65813a75404b1319aca8b09700fadc0b15adabaf
    language: "Python"
    kind: application
  spring-petclinic:
    url: https://github.com/spring-projects/spring-petclinic
    commit: edf4db28affcc4741c79850a3d95bc3f177b5ff9
    language: "Java"
    kind: application
  vaultwarden:
    url: https://github.com/dani-garcia/vaultwarden
    commit: 46d71107f5094460dd5ecbe1dbac6e6c71e5189a
    language: "Rust"
    kind: application
  eshoponweb:
    url: https://github.com/dotnet-architecture/eShopOnWeb
    commit: 2414014bfa0f4d2021b5bc9061429a98d232f440
    language: "C#"
    kind: application
  lobsters:
    url: https://github.com/lobsters/lobsters
    commit: 57268d762e1c2c95b7a8e64ee8deb259cddd8cc0
    language: "Ruby"
    kind: application
  shaarli:
    url: https://github.com/shaarli/Shaarli
    commit: cff8aad75eb40562064cca246648fd60fe90eb00
    language: "PHP"
    kind: application
  dockge:
    url: https://github.com/louislam/dockge
    commit: f809ae192b571944ad773e9866d3e67064ae8043
    language: "TypeScript"
    kind: application
  spdlog:
    url: https://github.com/gabime/spdlog
    commit: 62302019babd8fdf63c1c6dc4c9faa48d441a7f0
    language: "C++"
    kind: library
  ky:
    url: https://github.com/sindresorhus/ky
    commit: 3419113b48e034fdcf8fa6bd3be3da7b3d0d758f
    language: "TypeScript"
    kind: library
  tesla:
    url: https://github.com/elixir-tesla/tesla
    commit: 556014d132eef1c9e4e38e9d2378a45f0c91b515
    language: "Elixir"
    kind: library
  devise:
    url: https://github.com/heartcombo/devise
    commit: 7ca7ed9c174525a4d36167441b35af4a0991b6af
    language: "Ruby"
    kind: library
  hikaricp:
    url: https://github.com/brettwooldridge/HikariCP
    commit: 604d7d5838e96afbbdd4e19eedab7497cf368eb6
    language: "Java"
    kind: library
  moshi:
    url: https://github.com/square/moshi
    commit: 889013ec2edb8d8034902662a1dc8c4f3b3f8111
    language: "Kotlin"
    kind: library
  hiredis:
    url: https://github.com/redis/hiredis
    commit: 29ea2791c102fdffff350f1ea6e04d1f71903d0d
    language: "C"
    kind: library
  django-debug-toolbar:
    url: https://github.com/jazzband/django-debug-toolbar
    commit: a21604a23c5dd649b94cfee09a2596744e1c1f04
    language: "Python"
    kind: library
