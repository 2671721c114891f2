model_sources = files(
  'bt-analysis.c',
  'bt-board.c',
  'bt-coach.c',
  'bt-collection.c',
  'bt-collection-item.c',
  'bt-document.c',
  'bt-draft.c',
  'bt-drafts.c',
  'bt-editor.c',
  'bt-examples.c',
  'bt-job.c',
  'bt-load.c',
  'bt-origin.c',
  'bt-store.c',
)
subdir('watch')

model_deps = [engine_dep, logic_dep, methods_dep, tools_dep, formats_dep]

model_dep = declare_dependency(
  link_with: static_library('bt-model', model_sources, dependencies: model_deps),
  dependencies: model_deps,
)
