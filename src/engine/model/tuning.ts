interface Recovery {
  readonly health: number;
  readonly mana: number;
  readonly ammo: number;
}

/** Every figure that sets how hard a run is. Unless noted otherwise, each is a percentage. */
export interface Tuning {
  readonly monsters: {
    /** Of the health in the tables, added at each depth after the first. */
    readonly healthPerDepth: number;
    /** Of the damage in the tables. It also curves upwards: see `damagePercent`. */
    readonly damagePerDepth: number;
    /** The threat that fills a level of the usual size, in points of `threatOf`. */
    readonly threat: number;
    readonly threatPerDepth: number;
    readonly eliteChance: number;
  };
  readonly hero: {
    readonly damagePerLevel: number;
    /** In points: the next level costs this many times its own number. */
    readonly experiencePerLevel: number;
  };
  /** In points. Waiting restores nothing, so this is all that comes free. */
  readonly recovery: {
    readonly tiles: number;
    /** For each `tiles` open tiles newly seen. */
    readonly ground: Recovery;
    readonly depth: Recovery;
  };
}
