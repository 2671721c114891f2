search_lib = static_library('bt-search',
  'bt-checkpoints.c',
  'bt-path.c',
  'bt-search.c',
  'bt-search-backtrack.c',
  'bt-search-candidates.c',
  'bt-search-dlx.c',
  'bt-search-fewest.c',
  dependencies: steps_dep,
)

search_dep = declare_dependency(link_with: search_lib, dependencies: steps_dep)
