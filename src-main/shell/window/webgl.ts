import { app } from 'electron';

/** Keeps the map drawing in a virtual machine, on a remote desktop and after a driver's crash. Must run before ready. */
export function keepWebGlAvailable(): void {
  // Drawing in software is unsafe only for pages from the web, and none is ever loaded.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Without this, WebGL stays off until the next start once the GPU has crashed a few times.
  app.disableDomainBlockingFor3DAPIs();
}
