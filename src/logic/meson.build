logic_deps = [get_variable('steps_dep', core_dep), engine_dep]

logic_lib = static_library('bt-logic',
  '../steps/bt-deduction-names.c',
  '../steps/bt-deduction-phrases.c',
  '../steps/bt-deduction-text.c',
  '../steps/bt-deduction.c',
  'bt-hint.c',
  'bt-position.c',
  'bt-rating.c',
  'bt-sheet.c',
  'bt-singles.c',
  'bt-techniques.c',
  'bt-walkthrough.c',
  dependencies: logic_deps,
)

logic_dep = declare_dependency(link_with: logic_lib, dependencies: logic_deps)
