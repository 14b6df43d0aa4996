packages:
  - packages/*

# Keeps the hosts' SDKs, which are optional peers, out of an install of the root alone.
autoInstallPeers: false

allowBuilds:
  esbuild: false
