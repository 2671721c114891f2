steps_lib = static_library('bt-steps',
  'bt-deduction.c',
  'bt-deduction-names.c',
  'bt-deduction-phrases.c',
  'bt-deduction-text.c',
  'bt-step.c',
  dependencies: core_dep,
)

steps_dep = declare_dependency(link_with: steps_lib, dependencies: core_dep)
