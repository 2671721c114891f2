measure_dep = declare_dependency(sources: files('bt-measure.c'), dependencies: support_dep)

subdir('engine')
subdir('formats')
subdir('logic')
subdir('paper')
subdir('search')
subdir('vision')
subdir('window')
