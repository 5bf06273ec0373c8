# One repository for each language that both we and Universal Ctags read. None is held out.
symbols-python:
  language: Python
  url: https://github.com/sissbruecker/linkding
  commit: 65813a75404b1319aca8b09700fadc0b15adabaf
symbols-javascript:
  language: JavaScript
  url: https://github.com/axios/axios
  commit: 23a25af0688d1db2c396deb09229d2271cc24f6c
  folder: lib
  note: Ctags calls any object literal a class, and tags a function twice if it has a name and is also assigned to one.
symbols-typescript:
  language: TypeScript
  url: https://github.com/honojs/hono
  commit: 28a9c128912de19f3fb28b00ae289c9b93f6f392
  folder: src
symbols-go:
  language: Go
  url: https://github.com/miniflux/v2
  commit: 106cdd09e1557222303f3ed1376e1dadf0638621
symbols-rust:
  language: Rust
  url: https://github.com/dani-garcia/vaultwarden
  commit: 46d71107f5094460dd5ecbe1dbac6e6c71e5189a
symbols-java:
  language: Java
  url: https://github.com/brettwooldridge/HikariCP
  commit: 604d7d5838e96afbbdd4e19eedab7497cf368eb6
symbols-c:
  language: C
  url: https://github.com/facebook/zstd
  commit: 2dddf0905619b70c25faeca7f1a39601dc97616f
  folder: lib
symbols-cpp:
  language: C++
  url: https://github.com/gabime/spdlog
  commit: 62302019babd8fdf63c1c6dc4c9faa48d441a7f0
symbols-csharp:
  language: C#
  url: https://github.com/dotnet-architecture/eShopOnWeb
  commit: 2414014bfa0f4d2021b5bc9061429a98d232f440
  note: Ctags takes the calls in top-level statements for methods.
symbols-ruby:
  language: Ruby
  url: https://github.com/heartcombo/devise
  commit: 7ca7ed9c174525a4d36167441b35af4a0991b6af
symbols-php:
  language: PHP
  url: https://github.com/slimphp/Slim
  commit: 038fd5713d5a41636fdff0e8dcceedecdd17fc17
symbols-kotlin:
  language: Kotlin
  url: https://github.com/square/okio
  commit: 4164f2976ac7174f3d35d52150e8ffbdbe0acbec
  note: Ctags takes the variables of loops and lambdas for methods.
symbols-elixir:
  language: Elixir
  url: https://github.com/elixir-tesla/tesla
  commit: 556014d132eef1c9e4e38e9d2378a45f0c91b515
  note: Ctags tags the examples inside doc strings, and often ends a module at a nested one.
symbols-lua:
  language: Lua
  url: https://github.com/nvim-lua/plenary.nvim
  commit: b9fd5226c2f76c951fc8ed5923d85e4de065e509
  note: Ctags tags any assignment on a line that holds the word "function". We miss a few functions that are chosen by
    an expression.
symbols-bash:
  language: Bash
  url: https://github.com/acmesh-official/acme.sh
  commit: d60c75b4e30a26addd8b9d0bfdeeed39c84ed51e
symbols-haskell:
  language: Haskell
  url: https://github.com/koalaman/shellcheck
  commit: 764802b7c023e9fdc191c12f57c418f186ad76ae
  note: Ctags names every pattern synonym "pattern", and takes some lines of a body for functions.
symbols-sql:
  language: SQL
  url: https://github.com/dani-garcia/vaultwarden
  commit: 46d71107f5094460dd5ecbe1dbac6e6c71e5189a
  folder: migrations
