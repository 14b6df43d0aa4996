packages:
  - packages/*
  - test/package

# Keeps the hosts' SDKs, which are optional peers, out of an install of the root alone.
autoInstallPeers: false

# Temporal brings these optional peers into the workspace. An install of the root alone does without them.
overrides:
  tsup>@swc/core: "-"
  vite>terser: "-"

allowBuilds:
  "@github/keytar": false
  "@parcel/watcher": false
  "@swc/core": false
  esbuild: false
  node-pty: false
  protobufjs: false
  # Without its script, the package's program is a stub.
  opencode-ai: true
