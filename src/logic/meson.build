logic_deps = [get_variable('steps_dep', core_dep), engine_dep]

logic_lib = static_library('bt-logic',
  'bt-aligned.c',
  'bt-branch.c',
  'bt-bug.c',
  'bt-chains.c',
  'bt-deadly.c',
  'bt-fish.c',
  'bt-forcing.c',
  'bt-graph.c',
  'bt-hint.c',
  'bt-locked.c',
  'bt-loops.c',
  'bt-position.c',
  'bt-rating.c',
  'bt-sets.c',
  'bt-sheet.c',
  'bt-singles.c',
  'bt-techniques.c',
  'bt-walkthrough.c',
  'bt-wings.c',
  dependencies: logic_deps,
)

logic_dep = declare_dependency(link_with: logic_lib, dependencies: logic_deps)
