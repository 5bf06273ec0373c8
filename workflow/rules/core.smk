"""Every backend on the core questions."""

core_questions = {corpus: pipeline.manifests / "questions" / f"{corpus}.yaml" for corpus in pipeline.core}
pipeline.register("core", pipeline.retrieval("core", core_questions))
