#!/usr/bin/env node
import { main } from '../apps/cli/src/main';

void main();
