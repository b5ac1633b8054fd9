package model

// queue is the replies that one session gets next, whatever its prompt says.
type queue struct {
	session  string
	replies  []Reply
	requests []Request
}

// Queue answers a session's next requests with replies, in order, until done is called; done
// returns those requests. Unlike a marker, this holds when a plugin rewrites the prompt.
func (m *Model) Queue(session string, replies ...Reply) (done func() []Request) {
	q := &queue{session: session, replies: replies}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.queue = q
	return func() []Request {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.queue = nil
		return q.requests
	}
}

// next takes the reply to a request of the queue's session. Some hosts don't name the session.
func (q *queue) next(request Request) (Reply, bool) {
	if q == nil || request.Session != "" && request.Session != q.session || len(request.Tools) == 0 {
		return Reply{}, false
	}
	// A plugin that never lets the turn end must not fill our memory.
	const enough = 200
	if len(q.requests) < enough {
		q.requests = append(q.requests, request)
	}
	if len(q.replies) == 0 {
		return Reply{}, false
	}
	reply := q.replies[0]
	q.replies = q.replies[1:]
	return reply, true
}
