-- The tests run as a game that is packed with the presets. scripts/love.sh sets the two variables.

local support = {
    root = assert(os.getenv("DRIFTLESS_SOURCE")),
    program = assert(os.getenv("DRIFTLESS_PROGRAM")),
    side = 256,
}

---@param actual any
---@param expected any
function support.equal(actual, expected)
    if actual ~= expected then
        error(("got %s, expected %s"):format(tostring(actual), tostring(expected)), 2)
    end
end

---@param actual number
---@param expected number
---@param tolerance number
function support.near(actual, expected, tolerance)
    local isNear = math.abs(actual - expected) <= tolerance
    if not isNear then
        error(("got %g, expected %g within %g"):format(actual, expected, tolerance), 2)
    end
end

---@param text? string
---@param part string
function support.contains(text, part)
    if not tostring(text):find(part, 1, true) then
        error(("%q lacks %q"):format(tostring(text), part), 2)
    end
end

---@param path string From the root of the sources.
---@return string
function support.source(path)
    local file = assert(io.open(support.root .. "/" .. path, "rb"))
    local text = file:read("*a")
    file:close()
    return text
end

--- Runs the command line in the save folder, and gives what it prints.
---@param ... string|number
---@return string
function support.driftless(...)
    local words = {}
    for index, word in ipairs({ love.filesystem.getSaveDirectory(), support.program, ... }) do
        words[index] = "'" .. tostring(word):gsub("'", "'\\''") .. "'"
    end
    local pipe = assert(io.popen(("cd %s && %s"):format(words[1], table.concat(words, " ", 2))))
    local output = pipe:read("*a")
    pipe:close()
    return output
end

--- Writes an effect into the save folder.
---@param path string
---@param keys string
---@return string path
function support.writeEffect(path, keys)
    assert(love.filesystem.write(path, '{"format": "driftless-effect", "version": 1, ' .. keys .. "}"))
    return path
end

---@param draw fun()
---@return love.ImageData
function support.picture(draw)
    local canvas = love.graphics.newCanvas(support.side, support.side)
    love.graphics.push("all")
    love.graphics.setCanvas(canvas)
    love.graphics.clear(0x30 / 255, 0x40 / 255, 0x50 / 255)
    draw()
    love.graphics.pop()
    return canvas:newImageData()
end

--- The mean difference of a channel, of 255, over the pixels in which either picture shows something.
---@param one love.ImageData
---@param other love.ImageData
---@return number difference, integer pixels
function support.difference(one, other)
    local background = { 0x30 / 255, 0x40 / 255, 0x50 / 255 }
    local sum, shown = 0, 0
    for y = 0, support.side - 1 do
        for x = 0, support.side - 1 do
            local a, b, differs, shows = { one:getPixel(x, y) }, { other:getPixel(x, y) }, 0, 0
            for channel, behind in ipairs(background) do
                differs = differs + math.abs(a[channel] - b[channel])
                shows = math.max(shows, math.abs(a[channel] - behind), math.abs(b[channel] - behind))
            end
            if shows > 2.5 / 255 then
                sum, shown = sum + differs, shown + 1
            end
        end
    end
    return sum * 255 / (3 * math.max(shown, 1)), shown
end

return support
