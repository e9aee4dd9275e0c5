declare module "*.frozen.js" {
  export const openReplay: import("../replay").Release["openReplay"];
}
