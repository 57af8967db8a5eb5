packages:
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
