-- One playing effect. Lengths are pixels with y down, and angles are radians, as everywhere in LÖVE.

local module = (...):match("(.*)%.")
local ffi = require("ffi")
local native = require(module .. ".native")
local outlinesOf = require(module .. ".colliders")
local painter = require(module .. ".painter")

local check = native.check

---@alias driftless.EventKind "hit"|"death"|"merge"|"split"|"arrival"

---@class driftless.Options
---@field x? number
---@field y? number
---@field seed? integer By default the file's.
---@field variant? string
---@field pixelsPerMeter? number By default the file's.
---@field events? driftless.EventKind[] The kinds that getEvents reports.
---@field eventCapacity? integer The most events of one update; 256 if there are `events`.
---@field colliderCapacity? integer The most colliders that you may set.
---@field colliderPointCapacity? integer The points of all polygons and polylines; 16 for each collider.
---@field acceptsWind? boolean
---@field headroom? number Multiplies every pool, for a raised rate.

---@class driftless.Event
---@field kind driftless.EventKind
---@field emitter? string None for a body that the file lists.
---@field time number On the instance's clock.
---@field x number
---@field y number
---@field velocityX number
---@field velocityY number
---@field normalX number Of the surface that was hit.
---@field normalY number
---@field speed number Toward that surface.
---@field collider? integer Its place in your list, if it is one of yours.

---@class driftless.Instance
---@field private effect driftless.Effect
---@field private handle any
---@field private pixelsPerMeter number
---@field private transform any
---@field private goalX? number
---@field private goalY? number
---@field private colliders? { outlines: any, count: integer, points: any[] }
local Instance = {}
Instance.__index = Instance

local eventKinds = { "hit", "death", "merge", "split", "arrival" }
local mesh = native.new("DriftlessMesh")
local summary = native.new("DriftlessSummary")

---@param kind driftless.EventKind
---@return integer
local function numberOfKind(kind)
    return native.library()["DRIFTLESS_EVENT_" .. kind:upper()]
end

---@param kinds driftless.EventKind[]
---@return integer
local function maskOfKinds(kinds)
    local mask = 0
    for _, kind in ipairs(kinds) do
        local isKnown, number = pcall(numberOfKind, kind)
        mask = bit.bor(mask, bit.lshift(1, isKnown and number or error(("No event is called %q."):format(kind), 3)))
    end
    return mask
end

---@param effect driftless.Effect
---@param options driftless.Options
---@return driftless.Instance
function Instance.new(effect, options)
    local C = native.library()
    local settings = native.new("DriftlessInstanceOptions", {
        size = ffi.sizeof("DriftlessInstanceOptions"),
        eventCapacity = options.eventCapacity or options.events and 256 or 0,
        colliderCapacity = options.colliderCapacity,
        colliderPointCapacity = options.colliderPointCapacity or (16 * (options.colliderCapacity or 0)),
        acceptsWind = options.acceptsWind,
        headroom = options.headroom,
        yDown = true,
    })
    local seed = options.seed or effect.seed
    local handle = native.get("DriftlessInstance*", C.driftless_instance_create, effect.handle, seed, settings)
    local self = setmetatable({
        effect = effect,
        handle = ffi.gc(handle, C.driftless_instance_destroy),
        pixelsPerMeter = options.pixelsPerMeter or effect.pixelsPerMeter,
        transform = native.new("DriftlessTransform", { scale = 1 }),
    }, Instance)
    if options.events then
        check(C.driftless_instance_filter_events(handle, C.DRIFTLESS_ALL_EMITTERS, maskOfKinds(options.events)))
    end
    if options.x or options.y then
        self:setPosition(options.x or 0, options.y or 0)
    end
    if options.variant then
        self:setVariant(options.variant)
    end
    return self
end

---@param dt number Seconds.
function Instance:update(dt)
    local C = native.library()
    local x, y, colliders = self.goalX, self.goalY, self.colliders
    self.goalX, self.goalY, self.colliders = nil, nil, nil
    if x and y then
        check(self:place(dt, "x", x / self.pixelsPerMeter, "y", y / self.pixelsPerMeter))
    end
    if colliders then
        check(C.driftless_instance_move_colliders(self.handle, colliders.outlines, colliders.count, dt))
    end
    check(C.driftless_instance_advance(self.handle, dt))
end

--- Follows LÖVE's transform, color, canvas, scissor and stencil, and leaves its state as it was.
function Instance:draw()
    local density = painter.density() * self.pixelsPerMeter
    if density > 0 then
        check(native.library().driftless_instance_mesh(self.handle, self.effect.atlas, 1 / density, mesh))
        painter.draw(mesh, self.effect.pages, self.pixelsPerMeter)
    end
end

local proposal = native.new("DriftlessTransform")

--- Changes one or two members of the transform, unless the runtime refuses them.
---@private
---@param seconds number
---@param key string
---@param value number|boolean
---@param otherKey? string
---@param otherValue? number|boolean
---@return integer status
function Instance:place(seconds, key, value, otherKey, otherValue)
    local size = ffi.sizeof(proposal) --[[@as integer]]
    ffi.copy(proposal, self.transform, size)
    proposal[key] = value
    if otherKey then
        proposal[otherKey] = otherValue
    end
    local status = native.library().driftless_instance_set_transform(self.handle, proposal, seconds)
    if status == 0 then
        ffi.copy(self.transform, proposal, size)
    end
    return status
end

--- Jumps there.
---@param x number
---@param y number
function Instance:setPosition(x, y)
    self.goalX, self.goalY = nil, nil
    check(self:place(0, "x", x / self.pixelsPerMeter, "y", y / self.pixelsPerMeter))
end

--- Glides there during the next update, and emits on the way.
---@param x number
---@param y number
function Instance:moveTo(x, y)
    self.goalX, self.goalY = x, y
end

---@return number x, number y
function Instance:getPosition()
    return self.transform.x * self.pixelsPerMeter, self.transform.y * self.pixelsPerMeter
end

---@param radians number Clockwise.
function Instance:setRotation(radians)
    check(self:place(0, "degrees", math.deg(radians)))
end

---@param scale number
function Instance:setScale(scale)
    check(self:place(0, "scale", scale))
end

---@param inX boolean
---@param inY? boolean
function Instance:setFlip(inX, inY)
    check(self:place(0, "flipX", inX, "flipY", inY or false))
end

--- A number; a switch; x and y; or red, green, blue and perhaps alpha, which may also be one table.
---@param name string
---@param value number|boolean|number[]
---@param ... number
function Instance:setParameter(name, value, ...)
    if type(value) == "table" then
        self:setParameter(name, unpack(value))
        return
    end
    local C = native.library()
    local parameter = self.effect.parametersByName[name]
        or error(("The effect has no parameter %q."):format(tostring(name)), 2)
    local second, third, fourth = ...
    if parameter.type == "number" then
        check(C.driftless_instance_set_number(self.handle, parameter.index, value))
    elseif parameter.type == "switch" then
        check(C.driftless_instance_set_switch(self.handle, parameter.index, value))
    elseif parameter.type == "color" then
        check(C.driftless_instance_set_color(self.handle, parameter.index, value, second, third, fourth or 1))
    else
        local scale = self.pixelsPerMeter
        check(C.driftless_instance_set_point(self.handle, parameter.index, value / scale, second / scale))
    end
end

--- Also sets every parameter to the variant's value, or else to its default.
---@param name? string None is the plain effect.
function Instance:setVariant(name)
    check(native.library().driftless_instance_set_variant(self.handle, name))
end

--- Live particles go on.
---@param isOn boolean
---@param emitter? string By default the whole effect.
function Instance:setEmitting(isOn, emitter)
    local C = native.library()
    if emitter then
        check(C.driftless_instance_set_emitter_on(self.handle, self.effect:indexOfEmitter(emitter), isOn))
    else
        check(C.driftless_instance_set_emitting(self.handle, isOn))
    end
end

---@param count integer
---@param emitter? string By default the first.
function Instance:emit(count, emitter)
    local index = emitter and self.effect:indexOfEmitter(emitter) or 0
    check(native.library().driftless_instance_burst(self.handle, index, count))
end

---@param multiplier number
function Instance:setRateMultiplier(multiplier)
    check(native.library().driftless_instance_set_rate_multiplier(self.handle, multiplier))
end

---@param share number Of the particles to make, from 0.001 to 1.
function Instance:setQuality(share)
    check(native.library().driftless_instance_set_quality(self.handle, share))
end

--- Needs the option `acceptsWind`.
---@param x number Pixels a second.
---@param y number
function Instance:setWind(x, y)
    local scale = self.pixelsPerMeter
    check(native.library().driftless_instance_set_wind(self.handle, x / scale, y / scale))
end

--- Needs the option `colliderCapacity`. During the next update each glides from where the one at its place in the
--- list was, and pushes particles.
---@param list (driftless.Collider|love.Fixture)[]
function Instance:setColliders(list)
    local outlines, points = outlinesOf(list, self.pixelsPerMeter)
    self.colliders = { outlines = outlines, count = #list, points = points }
end

--- What happened in the last update, in order of time. Needs the option `events`.
---@return driftless.Event[] events, integer dropped
function Instance:getEvents()
    local C, scale = native.library(), self.pixelsPerMeter
    local found = native.new("DriftlessEvents")
    check(C.driftless_instance_events(self.handle, found))
    local impacts = native.get("const DriftlessImpact*", C.driftless_instance_impacts, self.handle)
    local kinds, events = {}, {}
    for _, kind in ipairs(eventKinds) do
        kinds[numberOfKind(kind)] = kind
    end
    for index = 0, tonumber(found.count) - 1 do
        local event, impact = found.events[index], impacts[index]
        events[index + 1] = {
            kind = kinds[event.kind],
            emitter = self.effect.emitters[event.emitter + 1],
            time = event.time,
            x = event.x * scale,
            y = event.y * scale,
            velocityX = event.velocityX * scale,
            velocityY = event.velocityY * scale,
            normalX = event.normalX,
            normalY = event.normalY,
            speed = impact.speed * scale,
            collider = impact.owner == C.DRIFTLESS_OWNER_INSTANCE and impact.collider + 1 or nil,
        }
    end
    return events, tonumber(found.dropped) --[[@as integer]]
end

--- Gives the state that playing from the start would, with the present place and parameters.
---@param seconds number
function Instance:seek(seconds)
    check(native.library().driftless_instance_seek_keeping_inputs(self.handle, seconds))
end

---@return number seconds
function Instance:tell()
    check(native.library().driftless_instance_summary(self.handle, summary))
    return summary.time
end

---@return integer count The particles and bodies that are alive.
function Instance:getCount()
    check(native.library().driftless_instance_summary(self.handle, summary))
    return tonumber(summary.particles + summary.bodies) --[[@as integer]]
end

--- Nothing is alive, and nothing will be born without an input.
---@return boolean
function Instance:isFinished()
    check(native.library().driftless_instance_summary(self.handle, summary))
    return summary.finished
end

--- Holds all that shows.
---@return number x, number y, number width, number height
function Instance:getBounds()
    local box, scale = native.new("DriftlessBounds"), self.pixelsPerMeter
    check(native.library().driftless_instance_bounds(self.handle, box))
    return box.minX * scale, box.minY * scale, (box.maxX - box.minX) * scale, (box.maxY - box.minY) * scale
end

--- 16 hex digits, which are the same on every machine.
---@return string
function Instance:getHash()
    return bit.tohex(native.get("uint64_t", native.library().driftless_instance_hash, self.handle), 16)
end

--- Frees its memory now, in place of when it is collected.
function Instance:release()
    native.release(self.handle, native.library().driftless_instance_destroy)
    self.handle = nil
end

return Instance
