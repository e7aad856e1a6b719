// socket.io with nothing on top, as the measure of what a connection must cost.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http).of('/chat').on('connection', (socket) => socket.emit('conversation:opened', {}));
http.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${http.address().port}`));
