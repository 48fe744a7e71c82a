-- Plays Driftless effects in LÖVE 11.3 or later. See docs/love.md.

local module = (...):gsub("%.init$", "")
local ffi = require("ffi")
local native = require(module .. ".native")
local painter = require(module .. ".painter")
---@type driftless.Instance
local Instance = require(module .. ".instance")

local check = native.check

---@class driftless.Parameter
---@field name string
---@field type "number"|"color"|"point"|"switch"
---@field min number Of a number.
---@field max number
---@field index integer

--- A loaded file, which any number of instances share. Its fields are for reading.
---@class driftless.Effect
---@field name string
---@field duration number Seconds in a cycle.
---@field loops boolean
---@field pixelsPerMeter number
---@field emitters string[]
---@field variants string[]
---@field parameters driftless.Parameter[]
---@field warnings string[] Such as an image that is missing, and is drawn as a placeholder.
---@field parametersByName table<string, driftless.Parameter>
---@field seed any
---@field handle any
---@field atlas any
---@field pages love.Image[]
local Effect = {}
Effect.__index = Effect

---@param options? driftless.Options
---@return driftless.Instance
function Effect:newInstance(options)
    return Instance.new(self, options or {})
end

---@param name string
---@return integer index From 0.
function Effect:indexOfEmitter(name)
    return native.get("uint32_t", native.library().driftless_effect_find_emitter, self.handle, name)
end

--- Frees its memory now, in place of when it is collected. Its instances can then no longer be drawn.
function Effect:release()
    local C = native.library()
    native.release(self.handle, C.driftless_effect_destroy)
    native.release(self.atlas, C.driftless_atlas_destroy)
    for _, page in ipairs(self.pages) do
        page:release()
    end
    self.handle, self.atlas, self.pages = nil, nil, {}
end

---@param path string
---@return love.ImageData
local function loadPixels(path)
    local image = love.image.newImageData(path)
    if image:getFormat() == "rgba8" then
        return image
    end
    local converted = love.image.newImageData(image:getDimensions())
    converted:paste(image, 0, 0, 0, 0, image:getDimensions())
    return converted
end

---@param effect driftless.Effect
---@param textureCount integer
local function loadPictures(effect, textureCount)
    local C = native.library()
    local textures, decoded = native.new("DriftlessTexture[?]", textureCount), {}
    for index = 0, textureCount - 1 do
        local texture = textures[#decoded]
        check(C.driftless_effect_texture(effect.handle, index, texture))
        if texture.path ~= nil then
            local path = ffi.string(texture.path)
            local isLoaded, image = pcall(loadPixels, path)
            if isLoaded then
                texture.pixels, texture.width, texture.height = image:getFFIPointer(), image:getDimensions()
                decoded[#decoded + 1] = image
            else
                table.insert(effect.warnings, ("The image %s cannot be used: %s"):format(path, image))
            end
        end
    end
    local side = math.min(4096, love.graphics.getSystemLimits().texturesize)
    effect.atlas = ffi.gc(native.get("DriftlessAtlas*", C.driftless_atlas_create, side), C.driftless_atlas_destroy)
    check(C.driftless_atlas_add(effect.atlas, effect.handle, textures, #decoded))
    for _, image in ipairs(decoded) do
        image:release()
    end
    effect.pages = painter.uploadPages(effect.atlas)
end

---@param effect driftless.Effect
local function listParameters(effect)
    local C = native.library()
    local types = {
        [C.DRIFTLESS_PARAMETER_NUMBER] = "number",
        [C.DRIFTLESS_PARAMETER_COLOR] = "color",
        [C.DRIFTLESS_PARAMETER_POINT] = "point",
        [C.DRIFTLESS_PARAMETER_SWITCH] = "switch",
    }
    local found = native.new("DriftlessParameter")
    for index = 0, native.get("uint32_t", C.driftless_effect_parameter_count, effect.handle) - 1 do
        check(C.driftless_effect_parameter(effect.handle, index, found))
        local name = ffi.string(found.name)
        local parameter = { name = name, type = types[found.type], min = found.min, max = found.max, index = index }
        effect.parameters[index + 1], effect.parametersByName[name] = parameter, parameter
    end
end

---@param count integer
---@param call function
---@param handle any
---@return string[]
local function namesOf(count, call, handle)
    local names = {}
    for index = 1, count do
        names[index] = ffi.string(native.get("const char*", call, handle, index - 1))
    end
    return names
end

---@param path string
---@return any handle
local function parse(path)
    local C = native.library()
    local text, cause = love.filesystem.read(path)
    if not text then
        error(cause, 0)
    end
    local problemsSize = 4096
    local handle, problems = native.new("DriftlessEffect*[1]"), native.new("char[?]", problemsSize)
    if C.driftless_effect_load_memory(text, #text, path:match("^(.+)/"), handle, problems, problemsSize) ~= 0 then
        error(ffi.string(problems), 0)
    end
    return ffi.gc(handle[0], C.driftless_effect_destroy)
end

---@param path string
---@return driftless.Effect
local function loadEffect(path)
    local C = native.library()
    local handle, info = parse(path), native.new("DriftlessEffectInfo")
    check(C.driftless_effect_info(handle, info))
    local variantCount = native.get("uint32_t", C.driftless_effect_variant_count, handle)
    local effect = setmetatable({
        name = ffi.string(info.name),
        duration = info.duration,
        loops = info.loops,
        pixelsPerMeter = info.pixelsPerMeter,
        emitters = namesOf(info.emitterCount, C.driftless_effect_emitter_name, handle),
        variants = namesOf(variantCount, C.driftless_effect_variant_name, handle),
        parameters = {},
        parametersByName = {},
        warnings = {},
        seed = info.seed,
        handle = handle,
        pages = {},
    }, Effect)
    for line in ffi.string(info.warnings):gmatch("[^\n]+") do
        table.insert(effect.warnings, line)
    end
    listParameters(effect)
    -- A server plays without graphics.
    if love.graphics then
        painter.prepare()
        loadPictures(effect, info.textureCount)
    end
    return effect
end

local driftless = {}

--- Reads an effect and its images through love.filesystem. It raises no error: it gives nil and the cause.
---@param path string
---@return driftless.Effect? effect, string? cause
function driftless.newEffect(path)
    local isLoaded, result = pcall(loadEffect, path)
    if isLoaded then
        return result
    end
    return nil, ("%s: %s"):format(tostring(path), tostring(result))
end

return driftless
