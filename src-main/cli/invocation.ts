/** How the command was started, and where its other parts are. */
export interface Invocation {
  args: string[];
  projectFolder: string;
  rendererFolder: string;
}
