packages:
  - packages/*

# Keeps the hosts' SDKs, which are optional peers, out of an install of the root alone.
autoInstallPeers: false

allowBuilds:
  "@github/keytar": false
  esbuild: false
  node-pty: false
  # Without its script, the package's program is a stub.
  opencode-ai: true
