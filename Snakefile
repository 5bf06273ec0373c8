"""Pinned repositories in, results and pages out. docs/architecture.md has a map of the rules."""

import sys


include: "workflow/rules/common.smk"
include: "workflow/rules/download.smk"
include: "workflow/rules/cases.smk"
include: "workflow/rules/retrieval.smk"


# A suite with measures of its own names a rule file in its manifest.
for rule_file in sorted({suite.rules for suite in project.suites.values() if suite.rules}):

    include: f"workflow/rules/{rule_file}"


include: "workflow/rules/report.smk"


# Each suite and each group of suites is a target, and so is a published file if it is named. These rules have no
# output, so they always run, and repair a page that was edited.
for target in targets.suites_of:
    if target in {each.name for each in workflow.rules}:
        with plain_errors():
            raise InputError(f'manifests/suites: "{target}" is the name of a rule. Choose another.')

    if options.dry_run and target in project.suites and project.suites[target].paid:

        rule:
            name: target
            input:
                plan=f"work/plans/{target}.json",
            log:
                f"work/logs/{target}.log",
            localrule: True
            shell:
                "bench paid.models.plans show --plans {input.plan} --log {log}"

    elif re.fullmatch(NAME, target) and target != "README.md" or target in sys.argv:

        rule:
            name: target
            default_target: target == "all"
            input:
                site="work/site/files.json",
                gates=checked(lambda wildcards: [file for name in targets.live for file in project.suites[name].also]),
            params:
                destination=lambda wildcards: str(targets.destination),
            log:
                f"work/logs/{target}.log",
            localrule: True
            shell:
                "bench report.publish publish --site {input.site} --destination {params.destination:q} --log {log}"


with plain_errors():
    stamps.bind(workflow.rules)
