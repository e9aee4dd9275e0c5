/** Talents of releases 1 and 2 that format 3 exchanges for others. */
export const RETIRED_TALENTS =
  `back_to_the_wall barbed_heads bloodthirst bone_breaker cold_blood congregation cruelty
  executioner fire_walker fletcher forager fresh_start frost_skin giant_slayer grenadier
  grudge haggler iron_stomach light_feet lone_wolf long_con measured_blow retribution
  sanctuary second_wind shatter shield_spikes shoulder_to_shoulder thrift trapper vanishing_act
  wasting wide_blasts`.split(/\s+/);
