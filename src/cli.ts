#!/usr/bin/env node
import { main } from '@kmeans-kit/cli';

void main();
