methods_lib = static_library('bt-methods',
  'bt-chart.c',
  'bt-method.c',
  'bt-snapshot.c',
  'bt-timeline.c',
  'bt-timeline-logic.c',
  'bt-timeline-search.c',
  dependencies: [logic_dep, search_dep],
)

methods_dep = declare_dependency(link_with: methods_lib, dependencies: [logic_dep, search_dep])
