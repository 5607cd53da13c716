-- Counts each command, and each item of its reply.
local rows_read = 0

local function counted(...)
  local reply = redis.call(...)
  rows_read = rows_read + 1 + (type(reply) == 'table' and #reply or 0)
  return reply
end

redis.register_function('rows_read', function() return rows_read end)
