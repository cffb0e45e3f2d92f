import { beforeEach } from "vitest";
import { seedServers } from "./server.ts";

beforeEach(seedServers);
