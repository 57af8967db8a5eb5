packages:
  - .
  - src
  - test
  - packages/*
  - apps/*
  - tools/*
engineStrict: true
# Core's tests run on the backends, which depend on core. Only dev dependencies may close a cycle.
ignoreWorkspaceCycles: true
autoInstallPeers: false
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - core-js
  - msgpackr-extract
  - unrs-resolver
  - webgpu
