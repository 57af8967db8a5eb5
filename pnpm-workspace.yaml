packages:
  # For changesets. The scripts filter it out of turbo, where each would call itself.
  - .
  - src
  - test
  - packages/*
  - apps/*
  - tools/*
engineStrict: true
autoInstallPeers: false
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - core-js
  - msgpackr-extract
  - unrs-resolver
  - webgpu
  - workerd
