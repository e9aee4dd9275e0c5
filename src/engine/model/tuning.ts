interface Recovery {
  readonly health: number;
  readonly mana: number;
  readonly ammo: number;
}

/** The rules that the ordeals add: see `rules/ordeals.ts`. */
export type Ordeal = "din" | "pursuit" | "harrying";

/** The figures that scale a whole run. Unless noted otherwise, each is a percentage. */
export interface Tuning {
  readonly ordeals: readonly Ordeal[];
  /** Of the points that a run earns. */
  readonly score: number;
  readonly monsters: {
    /** Of the damage in the tables, at every depth. Hazards keep their own. */
    readonly damage: number;
    readonly bossDamage: number;
    /** Of the health in the tables, added at each depth after the first. */
    readonly healthPerDepth: number;
    /** Of the damage in the tables. It also curves upwards: see `damagePercent`. */
    readonly damagePerDepth: number;
    /** Of its threat times the depth plus one: the experience that a death gives. */
    readonly wildWorth: number;
    readonly memberWorth: number;
  };
  readonly hero: {
    readonly damagePerLevel: number;
    /** Of the damage in the tables, added at each depth after the first. */
    readonly followerDamagePerDepth: number;
    /** In points: the next level costs this many times its own number. */
    readonly experiencePerLevel: number;
    /** In points, times the depth reached. */
    readonly experiencePerDepth: number;
    /** In gold: a first sharpening or ward, and what each adds to the price of the next. */
    readonly firstImprovement: number;
    readonly furtherImprovement: number;
  };
  readonly war: {
    /** In turns, beyond the walk to the field. */
    readonly countdown: number;
    /** The turns by which each preparation brings the horn nearer. */
    readonly preparationTurns: number;
    /** Of a fighter's usual health, in an army that is favoured. */
    readonly favouriteHealth: number;
    /** Of their usual force, between armies. It leaves the hero time to decide a clash. */
    readonly armyBlows: number;
    /** Of the enemy's health: the hero's share of the work. */
    readonly share: number;
    /** In points, times the depth plus one. */
    readonly experience: Readonly<Record<"prize" | "contract" | "chest" | "feud", number>>;
    readonly gold: Readonly<Record<"prize" | "contract" | "chest" | "amends" | "ransom", number>>;
  };
  /** In points. Waiting restores nothing, so this is all that comes free. */
  readonly recovery: {
    /** For each death that gives experience. */
    readonly kill: Recovery;
    readonly depth: Recovery;
    /** For each level of the climb out. */
    readonly climb: Recovery;
  };
}
