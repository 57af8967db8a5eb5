packages:
  - .
  - packages/*
  - apps/*
  - tools/*
engineStrict: true
autoInstallPeers: false
onlyBuiltDependencies:
  - esbuild
