local driftless = require("driftless")
local support = require("support")

local equal, near, contains = support.equal, support.near, support.contains

--- One square of 20 pixels, which flies to the right at 100 pixels a second.
---@param options? driftless.Options
---@return driftless.Instance, driftless.Effect
local function newShot(options)
    local effect = assert(driftless.newEffect(support.writeEffect("shot.json", [[
        "loop": false, "duration": 2,
        "parameters": [{"name": "size", "default": 1}, {"name": "tint", "type": "color"},
                       {"name": "from", "type": "point"}, {"name": "on", "type": "switch"}],
        "variants": [{"name": "dim", "recolor": {"brightness": 0.5}}],
        "emitters": [{"name": "shot", "lifetime": 2, "emission": {"bursts": [{"count": 1}]},
            "motion": {"speed": 1, "direction": 0}, "collision": {"response": "bounce", "restitution": 1},
            "look": {"sprite": "square", "size": 0.2},
            "tracks": [{"property": "look.scale", "parameter": "size"}, {"property": "look.tint", "parameter": "tint"},
                       {"property": "position", "parameter": "from"}, {"property": "enabled", "parameter": "on"}]}]
    ]])))
    return effect:newInstance(options), effect
end

---@param instance driftless.Instance
---@return number x, number y
local function middleOf(instance)
    local x, y, width, height = instance:getBounds()
    return x + width / 2, y + height / 2
end

---@param instance driftless.Instance
---@param alpha? number
---@return number red, number green, number blue, number alpha
local function colorOf(instance, alpha)
    local picture = support.picture(function()
        love.graphics.setColor(1, 1, 1, alpha or 1)
        instance:draw()
        equal(love.graphics.getShader(), nil)
        equal(select(2, love.graphics.getBlendMode()), "alphamultiply")
    end)
    return picture:getPixel(middleOf(instance))
end

---@param call function
---@param ... any
---@return string
local function errorOf(call, ...)
    local passed, cause = pcall(call, ...)
    equal(passed, false)
    return cause
end

---@param test fun(name: string, body: fun())
return function(test)
    test("the declarations are the header's", function()
        local header = support.source("core/api/include/driftless/driftless.h"):gsub("/%*.-%*/", ""):gsub("%s+", " ")
        local count = 0
        for declaration in require("driftless.declarations"):gsub("\n    ", " "):gmatch("[^\n]+") do
            assert(header:find(" " .. declaration, 1, true), declaration)
            count = count + 1
        end
        assert(count > 50)
    end)

    test("a bad or missing file gives its cause", function()
        love.filesystem.write("cut.json", '{"format": "driftless-effect",\n"version": 1,\n"emitters": [{')
        love.filesystem.write("empty.json", "")
        for path, cause in pairs({
            ["absent.json"] = "absent.json",
            ["presets"] = "presets",
            ["empty.json"] = "empty",
            ["cut.json"] = "3",
            [support.writeEffect("wrong.json", '"emitters": [{"motion": {"drag": -1}}]')] = "emitters[0].motion.drag",
        }) do
            local effect, said = driftless.newEffect(path)
            equal(effect, nil)
            contains(said, path .. ": ")
            contains(said and said:sub(#path + 1), cause)
        end
    end)

    test("a bad or missing image gives a warning and a placeholder", function()
        love.filesystem.write("damaged.png", "\137PNG")
        for _, image in ipairs({ "absent.png", "damaged.png", "../outside.png" }) do
            local effect = assert(driftless.newEffect(support.writeEffect("lacking.json",
                ('"emitters": [{"emission": {"rate": 9}, "look": {"size": 1, "texture": "%s"}}]'):format(image))))
            contains(effect.warnings[1], image)
            local instance = effect:newInstance({ x = 128, y = 128 })
            instance:update(0.5)
            assert(support.difference(support.picture(function() instance:draw() end), support.picture(os.clock)) > 20)
        end
    end)

    test("a refused call names its cause and changes nothing", function()
        local shot = newShot({ x = 10, y = 20 })
        contains(errorOf(shot.setParameter, shot, "absent", 1), "absent")
        contains(errorOf(shot.setVariant, shot, "absent"), "variant")
        contains(errorOf(shot.emit, shot, 1, "absent"), "emitter")
        contains(errorOf(shot.setColliders, shot, { { type = "blob" } }), "blob")
        contains(errorOf(shot.update, shot, -1), "seconds")
        contains(errorOf(shot.setScale, shot, 0), "scale")
        contains(errorOf(newShot, { events = { "boom" } }), "boom")
        shot:setRotation(0)
        shot:update(1)
        near(middleOf(shot), 110, 0.01)
        shot:release()
        shot:release()
        contains(errorOf(shot.draw, shot), "null")
    end)

    test("pixels, y down and clockwise radians", function()
        local shot = newShot({ x = 10, y = 20, pixelsPerMeter = 50 })
        shot:setRotation(math.pi / 2)
        shot:setScale(2)
        shot:update(1)
        near(middleOf(shot), 10, 0.01)
        near(select(2, middleOf(shot)), 120, 0.01)
        shot:moveTo(30, 40)
        shot:update(1.5)
        near(select(2, shot:getPosition()), 40, 1e-9)
        equal(shot:tell(), 2.5)
        equal(shot:isFinished(), true)
        shot:emit(3, "shot")
        shot:update(0.1)
        equal(shot:getCount(), 3)
    end)

    test("parameters, variants and LÖVE's color", function()
        local shot, effect = newShot()
        equal(effect.parameters[3].type, "point")
        equal(effect.variants[1], "dim")
        shot:setParameter("from", 50, 60)
        shot:setParameter("size", 2)
        shot:setParameter("tint", { 1, 0, 0.5 })
        shot:update(0.5)
        near(middleOf(shot), 100, 0.01)
        near(select(2, middleOf(shot)), 60, 0.01)
        near(select(3, shot:getBounds()), 40, 20)
        near(select(3, colorOf(shot)), 0.5, 0.01)
        near(colorOf(shot, 0.5), (1 + 0x30 / 255) / 2, 0.01)
        shot:setVariant("dim")
        near(select(2, colorOf(shot)), 0.5, 0.01)
        shot = newShot()
        shot:setParameter("on", false)
        shot:update(0.5)
        equal(shot:getCount(), 0)
    end)

    test("colliders and fixtures bounce a particle, and the hit is an event", function()
        local world = love.physics.newWorld()
        local body = love.physics.newBody(world, 60, 0)
        for _, wall in ipairs({
            { type = "plane", x = 50, y = 0, normalX = -1, normalY = 0 },
            { type = "circle", x = 60, y = 30, radius = 10 },
            { type = "rectangle", x = 50, y = 20, width = 5, height = 20 },
            { type = "polygon", points = { 50, 20, 70, 30, 50, 40 } },
            { type = "polyline", points = { 50, 20, 50, 40 } },
            love.physics.newFixture(body, love.physics.newCircleShape(0, 30, 10)),
            love.physics.newFixture(body, love.physics.newRectangleShape(0, 30, 20, 20)),
            love.physics.newFixture(body, love.physics.newEdgeShape(-10, 20, -10, 40)),
        }) do
            local shot = newShot({ y = 30, colliderCapacity = 2, events = { "hit" } })
            shot:setColliders({ { type = "circle", x = 0, y = -500, radius = 1 }, wall })
            collectgarbage()
            shot:update(0.75)
            local events = shot:getEvents()
            equal(#events, 1)
            equal(events[1].kind .. " " .. events[1].emitter .. " " .. events[1].collider, "hit shot 2")
            near(events[1].y, 30, 0.01)
            near(events[1].speed, 100, 0.01)
            near(middleOf(shot), 25, 0.01)
            shot:update(2)
            equal(#shot:getEvents(), 0)
        end
        world:destroy()
    end)

    test("the manual's code plays and draws", function()
        local blocks = 0
        for code in support.source("docs/love.md"):gmatch("```lua\n(.-)```") do
            local game = setmetatable({}, { __index = love })
            setfenv(assert(loadstring(code)), setmetatable({ love = game, print = type }, { __index = _G }))()
            for _ = 1, 60 do
                game.update(1 / 60)
            end
            local picture = support.picture(function()
                love.graphics.scale(support.side / 800)
                game.draw()
            end)
            assert(select(2, support.difference(picture, support.picture(os.clock))) > 20, code)
            blocks = blocks + 1
        end
        equal(blocks, 2)
    end)
end
