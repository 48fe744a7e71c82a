-- What LÖVE draws, and the state that it plays, against the command line's.

local driftless = require("driftless")
local support = require("support")

-- The mean difference of a channel, of 255, where something shows.
local tolerance = 4

--- Plays to the moment, of the first few, at which the most particles are alive.
---@param effect driftless.Effect
---@return driftless.Instance, integer frames
local function playToBusiest(effect)
    local instance, frames, most = effect:newInstance(), 0, -1
    for frame = 4, 60, 4 do
        instance:update(4 / 60)
        if instance:getCount() >= most then
            frames, most = frame, instance:getCount()
        end
    end
    instance:seek(0)
    for _ = 1, frames do
        instance:update(1 / 60)
    end
    return instance, frames
end

---@param path string In the game.
---@param file string The same file for the command line.
---@return number difference
local function compare(path, file)
    local effect = assert(driftless.newEffect(path))
    support.equal(table.concat(effect.warnings), "")
    local instance, frames = playToBusiest(effect)
    support.contains(support.driftless("bench", file, "--warmup", 0, "--frames", frames), instance:getHash())

    local x, y, width, height = instance:getBounds()
    local side, scale = math.max(width, height), effect.pixelsPerMeter
    x, y = x - (side - width) / 2, y - (side - height) / 2
    local drawn = support.picture(function()
        love.graphics.scale(support.side / side)
        love.graphics.translate(-x, -y)
        instance:draw()
    end)
    local view = table.concat({ x / scale, -(y + side) / scale, (x + side) / scale, -y / scale }, ",")
    local size, name = support.side .. "x" .. support.side, path:match("([^/]*)%.json")
    love.filesystem.remove(name .. "-render.png")
    drawn:encode("png", name .. "-love.png")
    support.driftless("render", file, "--time", frames / 60, "--size", size, "--view=" .. view,
        "--background", "#304050", "-o", name .. "-render.png")
    local difference, pixels = support.difference(drawn, love.image.newImageData(name .. "-render.png"))
    print(("      %s differs by %.2f in %d pixels"):format(name, difference, pixels))
    assert(pixels >= 20, "nothing shows")
    instance:release()
    effect:release()
    return difference
end

---@param look string
---@return string
local function crowd(look)
    return ([["emitters": [{"lifetime": 1.5, "emission": {"rate": 12}, "motion": {"speed": 2, "spread": 200},
        "look": {"size": 1, "spin": 90, "color": [ [0, "#ffc060"], [1, "#4080ff80"] ], %s}}] ]]):format(look)
end

---@param test fun(name: string, body: fun())
return function(test)
    for _, file in ipairs(love.filesystem.getDirectoryItems("presets")) do
        test(file, function()
            support.near(compare("presets/" .. file, support.root .. "/resources/presets/" .. file), 0, tolerance)
        end)
    end

    love.filesystem.createDirectory("effects")
    for name, format in pairs({ ["图.png"] = "rgba8", ["deep.png"] = "rgba16" }) do
        local image = love.image.newImageData(32, 16, format)
        image:mapPixel(function(x, y)
            return x / 31, y / 15, 1, (x + y) / 46
        end)
        image:encode("png", name)
    end
    for name, look in pairs({
        multiply = '"blend": "multiply"',
        screen = '"blend": "screen"',
        image = '"texture": "../图.png", "blend": "additive"',
        deep_image = '"texture": "../deep.png", "filter": "nearest"',
        erosion = '"sprite": "smoke", "material": {"erosion": {"edgeWidth": 0.1}, "gradientMap": {"bands": 4}}',
        glow = '"sprite": "star", "material": {"glow": {}, "intensity": 2, "additive": [[0, 1], [1, 0]]}',
        flow = '"sprite": "smoke", "material": {"flow": {"scroll": [1, 0], "warp": 0.1}, "mask": {"sprite": "disc"}}',
    }) do
        test(name, function()
            local path = support.writeEffect("effects/" .. name .. ".json", crowd(look))
            support.near(compare(path, path), 0, tolerance)
        end)
    end

    test("the comparison tells one seed from another", function()
        local effect = assert(driftless.newEffect(support.writeEffect("seeds.json", crowd('"sprite": "star"'))))
        local function pictureOf(seed)
            local instance = effect:newInstance({ seed = seed, x = 128, y = 200 })
            instance:update(1)
            return support.picture(function()
                instance:draw()
            end)
        end
        assert(support.difference(pictureOf(1), pictureOf(2)) > 4 * tolerance)
    end)
end
