"""The peers and us, on the core `test` questions and on the outside definition-site questions."""

# With no docs or tests in these corpora, a code-only index would be the same arm twice.
head_to_head_arms = ["neuralmind", *peer_arms(name for name in peer_entries if name != "pypi-neuralmind-code")]
head_to_head = {"backends": head_to_head_arms, "curve": False, "extra": {"peers": peer_commands(head_to_head_arms)}}

pipeline.register(
    "peers",
    pipeline.retrieval(
        "peers",
        {corpus: pipeline.manifests / "questions" / f"{corpus}.yaml" for corpus in pipeline.core},
        only="test",
        **head_to_head,
    ),
    usual=not peers_chosen,
)
pipeline.register(
    "def_site_peers",
    pipeline.retrieval("def_site_peers", pipeline.retrievals["def_site"].questions, text=False, **head_to_head),
    usual=not (peers_chosen or own_manifest),
)
