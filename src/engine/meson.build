# The sweep is compiled once for each instruction set, and bt-lanes.c picks one at run time.
sweep_flags = {'portable': []}
engine_args = []
if host_machine.cpu_family() == 'x86_64'
  sweep_flags += {'avx2': ['-mavx2'], 'avx512': ['-mavx512bw']}
  engine_args += '-DBT_HAVE_X86_SWEEPS'
endif

# The vector code relies on inlining and unrolling, whatever the build type.
engine_options = ['optimization=3']

sweep_libs = []
foreach name, flags : sweep_flags
  sweep_libs += static_library('bt-sweep-' + name, 'bt-lanes-sweep.c',
    c_args: [flags, '-DBT_SWEEP_NAME=bt_lanes_sweep_' + name],
    dependencies: core_dep,
    override_options: engine_options,
  )
endforeach

engine_lib = static_library('bt-engine',
  'bt-activity.c',
  'bt-cover.c',
  'bt-engine.c',
  'bt-lanes.c',
  'bt-learner.c',
  'bt-lesson.c',
  'bt-pigeonhole.c',
  'bt-trail.c',
  c_args: engine_args,
  dependencies: core_dep,
  link_with: sweep_libs,
  override_options: engine_options,
)

engine_dep = declare_dependency(link_with: engine_lib, dependencies: core_dep)
