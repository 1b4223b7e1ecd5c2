find_library(cmark_library cmark-gfm REQUIRED)
find_library(cmark_extensions cmark-gfm-extensions REQUIRED)
lampjudge_module(authoring lampjudge_testset ${cmark_extensions} ${cmark_library})
lampjudge_embed(lampjudge_authoring problem_template template)
