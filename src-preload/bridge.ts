import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { AppEvent, Bridge } from '#shared/contract/contract.ts';
import { IPC_CHANNELS } from '#shared/contract/transport.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(IPC_CHANNELS.call, name, input),
  subscribe: (listener) => {
    // Electron's own event object stays on this side: it would hand the page `ipcRenderer`.
    const relay = (_ipcEvent: IpcRendererEvent, event: AppEvent): void => listener(event);
    ipcRenderer.on(IPC_CHANNELS.event, relay);
    return () => void ipcRenderer.off(IPC_CHANNELS.event, relay);
  },
};

contextBridge.exposeInMainWorld('seiche', bridge);
