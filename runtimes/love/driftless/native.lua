-- Finds the library, and turns its refusals into Lua errors.

local module = (...):match("(.*)%.")
local ffi = require("ffi")

ffi.cdef(require(module .. ".declarations"))

local native = {}

---@type any
local library

local fileNames = { Windows = "driftless.dll", OSX = "libdriftless.dylib" }

--- The library may lie in this module's folder, beside the game's .love or program, or with the system's.
---@return any
function native.library()
    if library then
        return library
    end
    local name = fileNames[ffi.os] or "libdriftless.so"
    local packed = module:gsub("%.", "/") .. "/" .. name
    local places = {
        (love.filesystem.getRealDirectory(packed) or love.filesystem.getSource()) .. "/" .. packed,
        love.filesystem.getSourceBaseDirectory() .. "/" .. name,
        name,
    }
    local causes = {}
    for _, place in ipairs(places) do
        local loaded, result = pcall(ffi.load, place)
        if loaded then
            library = result
            return library
        end
        causes[#causes + 1] = result
    end
    error("The Driftless library cannot be loaded:\n" .. table.concat(causes, "\n"), 0)
end

--- Blames the caller of the function that checks.
---@param status integer
function native.check(status)
    if status ~= 0 then
        error(ffi.string(library.driftless_last_refusal()), 3)
    end
end

--- Room for a call to write to, or for arguments.
---@param ctype string
---@param ... any
---@return any
function native.new(ctype, ...)
    return ffi.new(ctype, ...)
end

--- Calls a function whose last argument is its result, which is no struct.
---@param ctype string
---@param call function
---@param ... any
---@return any
function native.get(ctype, call, ...)
    local result = native.new(ctype .. "[1]")
    local arguments, count = { ... }, select("#", ...) + 1
    arguments[count] = result
    native.check(call(unpack(arguments, 1, count)))
    return result[0]
end

--- Frees a handle now, in place of when it is collected.
---@param handle any
---@param destroy function
function native.release(handle, destroy)
    if handle ~= nil then
        destroy(ffi.gc(handle, nil))
    end
end

return native
