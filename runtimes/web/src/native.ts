// The C interface, as WebAssembly exports it. The build links the functions that this file names.

/** A byte's place in the runtime's memory. */
export type Pointer = number;
export type Status = number;
type Flag = number;

export interface Functions {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;

  driftless_version(): Pointer;
  driftless_last_refusal(): Pointer;
  driftless_shader(part: number, text: Pointer): Status;

  driftless_effect_load_memory(
    bytes: Pointer,
    size: number,
    folder: Pointer,
    effect: Pointer,
    error: Pointer,
    errorSize: number,
  ): Status;
  driftless_effect_destroy: (effect: Pointer) => void;
  driftless_effect_info(effect: Pointer, info: Pointer): Status;
  driftless_effect_texture(effect: Pointer, index: number, texture: Pointer): Status;
  driftless_effect_emitter_name(effect: Pointer, index: number, name: Pointer): Status;
  driftless_effect_parameter_count(effect: Pointer, count: Pointer): Status;
  driftless_effect_parameter(effect: Pointer, index: number, parameter: Pointer): Status;
  driftless_effect_variant_count(effect: Pointer, count: Pointer): Status;
  driftless_effect_variant_name(effect: Pointer, index: number, name: Pointer): Status;
  driftless_web_description(effect: Pointer): Pointer;
  driftless_web_apply_variant(effect: Pointer, variant: number, index: number, parameter: Pointer): void;
  driftless_web_showcase(effect: Pointer, bounds: Pointer): Status;

  driftless_instance_create(effect: Pointer, seed: bigint, options: Pointer, instance: Pointer): Status;
  driftless_instance_destroy: (instance: Pointer) => void;
  driftless_instance_advance(instance: Pointer, seconds: number): Status;
  driftless_instance_seek_keeping_inputs(instance: Pointer, time: number): Status;
  driftless_instance_restart(instance: Pointer, seed: bigint): Status;
  driftless_instance_save(instance: Pointer, bytes: Pointer, capacity: number, size: Pointer): Status;
  driftless_instance_restore(instance: Pointer, bytes: Pointer, size: number): Status;
  driftless_instance_set_transform(instance: Pointer, transform: Pointer, seconds: number): Status;
  driftless_instance_move(instance: Pointer, x: number, y: number, seconds: number): Status;
  driftless_instance_set_emitting(instance: Pointer, emitting: Flag): Status;
  driftless_instance_set_emitter_on(instance: Pointer, emitter: number, on: Flag): Status;
  driftless_instance_set_quality(instance: Pointer, quality: number): Status;
  driftless_instance_set_number(instance: Pointer, parameter: number, value: number): Status;
  driftless_instance_set_color(instance: Pointer, parameter: number, ...rgba: number[]): Status;
  driftless_instance_set_point(instance: Pointer, parameter: number, x: number, y: number): Status;
  driftless_instance_set_switch(instance: Pointer, parameter: number, on: Flag): Status;
  driftless_instance_set_variant(instance: Pointer, name: Pointer): Status;
  driftless_instance_set_rate_multiplier(instance: Pointer, multiplier: number): Status;
  driftless_instance_burst(instance: Pointer, emitter: number, count: number): Status;
  driftless_instance_set_tint(instance: Pointer, ...rgba: number[]): Status;
  driftless_instance_set_wind(instance: Pointer, x: number, y: number): Status;
  driftless_instance_move_colliders(instance: Pointer, list: Pointer, count: number, seconds: number): Status;
  driftless_instance_share_colliders(instance: Pointer, set: Pointer): Status;
  driftless_instance_bounds(instance: Pointer, bounds: Pointer): Status;
  driftless_instance_summary(instance: Pointer, summary: Pointer): Status;
  driftless_instance_events(instance: Pointer, events: Pointer): Status;
  driftless_instance_impacts(instance: Pointer, impacts: Pointer): Status;
  driftless_instance_filter_events(instance: Pointer, emitter: number, kinds: number): Status;
  driftless_instance_particles(
    instance: Pointer,
    emitter: number,
    particles: Pointer,
    capacity: number,
    count: Pointer,
  ): Status;
  driftless_instance_hash(instance: Pointer, hash: Pointer): Status;
  driftless_instance_mesh(instance: Pointer, atlas: Pointer, pixelSize: number, mesh: Pointer): Status;

  driftless_collider_set_create(options: Pointer, set: Pointer): Status;
  driftless_collider_set_destroy: (set: Pointer) => void;
  driftless_collider_set_move(set: Pointer, list: Pointer, count: number, seconds: number): Status;

  driftless_scene_create(options: Pointer, scene: Pointer): Status;
  driftless_scene_destroy: (scene: Pointer) => void;
  driftless_scene_reserve(scene: Pointer, effect: Pointer, count: number): Status;
  driftless_scene_fire(
    scene: Pointer,
    effect: Pointer,
    seed: bigint,
    transform: Pointer,
    id: Pointer,
  ): Status;
  driftless_scene_instance(scene: Pointer, id: bigint, instance: Pointer): Status;
  driftless_scene_stop(scene: Pointer, id: bigint): Status;
  driftless_scene_advance(scene: Pointer, seconds: number): Status;
  driftless_scene_share_colliders(scene: Pointer, set: Pointer): Status;
  driftless_scene_set_quality(scene: Pointer, quality: number): Status;
  driftless_scene_filter_events(scene: Pointer, kinds: number): Status;
  driftless_scene_set_view(scene: Pointer, view: Pointer): Status;
  driftless_scene_events(scene: Pointer, events: Pointer): Status;
  driftless_scene_info(scene: Pointer, info: Pointer): Status;
  driftless_scene_mesh(scene: Pointer, atlas: Pointer, pixelSize: number, mesh: Pointer): Status;

  driftless_atlas_create(largestSide: number, atlas: Pointer): Status;
  driftless_atlas_destroy: (atlas: Pointer) => void;
  driftless_atlas_add(atlas: Pointer, effect: Pointer, images: Pointer, count: number): Status;
  driftless_atlas_page(atlas: Pointer, index: number, page: Pointer): Status;
}
