#!/usr/bin/env node
import module from 'node:module';

// From Node 22.1 on, later runs skip compiling whatever is imported after this.
(module as { enableCompileCache?(): unknown }).enableCompileCache?.();

void import('@kmeans-kit/cli').then(({ main }) => main());
