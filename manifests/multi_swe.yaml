# Multi-SWE-bench (ByteDance; CC0, subject to each project's licence), in a third party's copy that has not
# been compared with the official set. Each repository's file is pinned here, and read at run time.
source: https://raw.githubusercontent.com/kuppireddypravalika/MSWE-validation-dataset/f3788671b1be72292be1b3dfc61063f97dd474a0/MSWE-agent/data

# Gold is what the fix changes in files of these kinds. Finding its changelog is no credit.
suffixes: [.c, .h, .cc, .cpp, .hpp, .go, .java, .js, .ts, .rs]

# splits.yaml says which are `test`.
repositories:
  facebook/zstd: {language: c, sha256: 704dadc6faf67d2c07ff5a3cfc64b72bf52faca1824c1ae4a2fbe4d3d42b091c}
  catchorg/Catch2: {language: cpp, sha256: 7f9867cc624370c00f4858320ae9eab1c5d22005bcbfa35d1f7f003cb603e446}
  simdjson/simdjson: {language: cpp, sha256: 446326d70b9e2ad0200e31bdf949420b701aac2f5c4d0d4ba55c86100822794a}
  grpc/grpc-go: {language: go, sha256: 3835d4d3b79050f4a96a276983fd43a6ce845e713310f68977f09e41e43e5e81}
  zeromicro/go-zero: {language: go, sha256: a9493eae4dd32911a8d7194290d3af6041fcf2bdf568b325af5e32f68597ebc2}
  fasterxml/jackson-core: {language: java, sha256: 72e8a1c1f4cb5c49ef3044757712eff817b1289c0c86074ab522a51dc3bbce14}
  fasterxml/jackson-dataformat-xml: {language: java, sha256: 0b62be00cb9574f7633756dd52e910a1442d667ae82960a2156560fb333f701d}
  google/gson: {language: java, sha256: a40fe0c3188a6ed8783e43014da89f07cc8f9bd29bc677a6e33738b3fc35bda4}
  googlecontainertools/jib: {language: java, sha256: e3f15700e467d8713629243999dfd5cb368325e57543baffd897b277fccef34a}
  mockito/mockito: {language: java, sha256: 47a22f13deee9f577555888570efd4111785499afdaceb7cfa5d58bfa56e69a2}
  anuraghazra/github-readme-stats: {language: js, sha256: 9a1319759914a52ec54b1687f6c0c375fa30e80213bcd91ab4abd52f38a421e2}
  axios/axios: {language: js, sha256: df22a0232c83f3ffcf268664de18c443d517d811c7f1917aa7bd0c1e87a6ddf8}
  BurntSushi/ripgrep: {language: rust, sha256: 191e60ebf036557d708adaf39b51368425eab0d2b7b766270155259deceaa57f}
  sharkdp/bat: {language: rust, sha256: 4be6649159204caa05b176e00fd5c6c25a01da1018e7563b7079e5654603b3e2}
  tokio-rs/bytes: {language: rust, sha256: 48872b0c32d62ab8c1c153f0b6d04a0142e369921fb4adcade06ac8e057b0bc4}
  tokio-rs/tokio: {language: rust, sha256: 26c0f51803a47226dcddfb834910045d8db8ba2dc8ed684de3abcdc5560e2002}
  tokio-rs/tracing: {language: rust, sha256: 8e94181fff63c11c2f18cd81246c8e447520bbf32d18767778e08f64b19d688d}
