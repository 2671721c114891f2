vision_lib = static_library('bt-vision',
  'bt-cells.c',
  'bt-correction.c',
  'bt-decode.c',
  'bt-finder.c',
  'bt-fitting.c',
  'bt-lattice.c',
  'bt-network.c',
  'bt-patches.c',
  'bt-plane.c',
  'bt-projection.c',
  'bt-rulings.c',
  'bt-vision.c',
  gnome.compile_resources('vision-resources', 'vision.gresource.xml', c_name: 'bt_vision'),
  dependencies: [engine_dep, pixbuf_dep],
  # The loops over pixels are written for the vectoriser.
  override_options: ['optimization=3'],
)

vision_dep = declare_dependency(link_with: vision_lib, dependencies: [engine_dep, pixbuf_dep])
