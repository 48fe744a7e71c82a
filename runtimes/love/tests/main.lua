local failures = 0

---@param name string
---@param body fun()
local function test(name, body)
    local passed, cause = xpcall(body, debug.traceback)
    print(passed and "ok    " .. name or ("FAIL  %s\n%s"):format(name, cause))
    failures = failures + (passed and 0 or 1)
end

function love.load()
    for _, file in ipairs({ "interface_test", "pictures_test" }) do
        require(file)(test)
    end
    print(failures == 0 and "All tests passed." or failures .. " tests FAILED.")
    love.event.quit(math.min(failures, 1))
end
