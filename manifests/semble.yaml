# semble's benchmark (MIT), from a fork of MinishLab/semble. Each file is pinned here, and read at run time.
source: https://raw.githubusercontent.com/pmbaumgartner/semble/49bd6e216d7f35f45c4626de35763b3c6f7c9c3f/benchmarks
published: {name: semble-hybrid-64fa8cf54011.json, sha256: 3edb73a68fe74f79275e94bb2c17874329cf39c67e2a2062c4a0da709aca2a8e}

not_asked:
  The pinned commit could not be had:
    [axios, bash-it, circe, http4s, httpx, messagepack-csharp, mini.nvim, nlohmann-json, snapkit, starlette]
  Some files of the pinned commit could not be had: [ktor, newtonsoft-json, redux, vitest]
  Left out for their size: [abseil-cpp, jackson-databind, laravel-framework, redis, zig]

# As its repos.json pins them. `sha256` is that of annotations/NAME.json. splits.yaml says which are `test`.
repositories:
  aiohttp:
    url: https://github.com/aio-libs/aiohttp
    commit: fc67cfdfd7d4bbf53ef76515fae69726626fe256
    folder: aiohttp
    language: python
    sha256: 44f2d58a54f9807cbe94f41fa2a9b441cce6c675bc4ac60669f009728216a5c4
  fastapi:
    url: https://github.com/fastapi/fastapi
    commit: c3c9dd6b1a08bcda766e7b43eafe72c4c5e9e193
    folder: fastapi
    language: python
    sha256: d08f39bccdfdef77d3c31722e061aa6ed7aa6c473fdded80a1c2089225e0d6da
  flask:
    url: https://github.com/pallets/flask
    commit: 258d68b6ff5e2244386540f48b48bab90d6ab827
    folder: src/flask
    language: python
    sha256: 0830bbf8d16e04ff788392f505b4a62083ec373a8e590a86081b328bc78e3243
  model2vec:
    url: https://github.com/MinishLab/model2vec
    commit: b3012ee04e41c634383a5d735cb3c7c51e806a18
    folder: model2vec
    language: python
    sha256: 53da106809946f692fac15623a95c0319e66bb9529177eae7bde24b6e6444259
  pydantic:
    url: https://github.com/pydantic/pydantic
    commit: 82c15f0ba8a9f8d8d6ba595df73ad20e2ee2eccf
    folder: pydantic
    language: python
    sha256: 2c4d13d0d26e708cbba1ff1558582674e968404ca4bf8d51bd2140c3300ba957
  requests:
    url: https://github.com/psf/requests
    commit: ef439eb779c1eba7cbdeeeb302b11e1e061b4b7d
    folder: src/requests
    language: python
    sha256: 212684430a5199320215b782780368561418f2efd1b7295dfc92ed32888ef586
  click:
    url: https://github.com/pallets/click
    commit: 04ef3a6f473deb2499721a8d11f92a7d2c0912f2
    folder: src/click
    language: python
    sha256: af93806d68c8aa1b72e0df0f165b55b12752399b660fdcfe125cda72b7e2194e
  gin:
    url: https://github.com/gin-gonic/gin
    commit: d3ffc9985281dcf4d3bef604cce4e662b1a327a6
    language: go
    sha256: ac20e41dd33561553bf66ea75de53ccd443afc002d90148bed4f7db3a0882d03
  cobra:
    url: https://github.com/spf13/cobra
    commit: 61968e893eee2f27696c2fbc8e34fa5c4afaf7c4
    language: go
    sha256: af385e289ceaea986f99a08db6b2edf006e31ff517d26ab0b941c526d6086d8f
  gson:
    url: https://github.com/google/gson
    commit: f4d371d29c04066dbe7fdb31f642831f9c7f40cd
    folder: gson
    language: java
    sha256: b7f8f8f17a2a040b18ec5bc683703729a2f04d3c5f5d5d64364446a16bed2440
  commons-lang:
    url: https://github.com/apache/commons-lang
    commit: 0ba92dc402312a38252a3398931ffbfbb4a88f7d
    folder: src/main/java/org/apache/commons/lang3
    language: java
    sha256: 811310bc0e45ff85bf39fab9c798056478eecd48aac1f4b6316e284ae7414b7e
  rails:
    url: https://github.com/rails/rails
    commit: 75f9e28379ac7418b82fa950cfa81f6147275308
    folder: railties/lib/rails
    language: ruby
    sha256: f6984f4f626a7900b6d7853758a1343dd0d61d03f5e8df36342b39179d36a114
  tokio:
    url: https://github.com/tokio-rs/tokio
    commit: 5db10f538b683fe88d699dfd11be31d193db011c
    folder: tokio/src
    language: rust
    sha256: 0ffec1f71b133f6695d80c877c3d6edd21d0f2e0e3a4a3d84660b87d30b10301
  serde:
    url: https://github.com/serde-rs/serde
    commit: fa7da4a93567ed347ad0735c28e439fca688ef26
    language: rust
    sha256: f9bd5a3704ed60992157b188d0e80ed347d4b29036cb254c2ed881819c7047f7
  zod:
    url: https://github.com/colinhacks/zod
    commit: c7805073fef5b6b8857307c3d4b3597a70613bc2
    folder: packages/zod/src
    language: typescript
    sha256: 20ceed4ab5d8d152ddff0f0afd652fd4839fd81f987b6e591c76d06300a03521
  exposed:
    url: https://github.com/JetBrains/Exposed
    commit: 7c80ed943b529f293b33ee7e0facdfd880cf4aec
    folder: exposed-core/src/main/kotlin
    language: kotlin
    sha256: d5312eb1c142c46d1c7e8684919ef7f1f008974d10f68a3ea97840fb7686bc6d
  plug:
    url: https://github.com/elixir-plug/plug
    commit: 47649aa7bb910f481b66cc3e98c14b2c3b761c3c
    folder: lib/plug
    language: elixir
    sha256: 3623a7083b6f28f2b7538925e2c32821164dedb48a2870b27568264b600e1257
  curl:
    url: https://github.com/curl/curl
    commit: 021a87cf81638af5317e142610ea0dd9f9fb4890
    folder: lib
    language: c
    sha256: 5550c33dc6517ef035f308527be7405c9c9e1785ac9d5b0f8c25a3552a569d58
  telescope.nvim:
    url: https://github.com/nvim-telescope/telescope.nvim
    commit: 471eebb1037899fd942cc0f52c012f8773505da1
    folder: lua/telescope
    language: lua
    sha256: adcf6d031ec3330564475d8f5a447f2d18037a46d585e8efb1987309b81b3049
  pandoc:
    url: https://github.com/jgm/pandoc
    commit: d9838eba11ae18216f52e233dbbca735f0f97ccb
    folder: src/Text/Pandoc
    language: haskell
    sha256: 595fc669693af4bee266854b7e12931098c6f2001442fe5df385f7d99bace506
  zig-clap:
    url: https://github.com/Hejsil/zig-clap
    commit: fc1e5cc3f6d9d3001112385ee6256d694e959d2f
    language: zig
    sha256: 5ddc6c9efb3383d440227a88d54071aceb80f71c6daa330ae9f7232152458517
