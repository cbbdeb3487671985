// Writes the compressed samples. Run make.sh.
const fs = require('fs');
const draco3d = require('draco3d');
const {MeshoptEncoder: encoder, MeshoptDecoder: decoder} = require('meshoptimizer');

const range = (count, each) => Array.from({length: count}, (_, i) => each(i)).flat();
const bytesOf = array => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
const TYPES = {Uint8Array: 5121, Uint16Array: 5123, Float32Array: 5126};

// 9 by 9 vertices. The one at (x, y) has z = xy / 16, v = y / 8, red = 30x, and a weight of y / 8 for joint 1.
// A flawed sheet has its first face wound the wrong way, and lacks its last, so that vertex 80 is unused.
function sheet(flawed) {
    const each = value => range(81, i => value(i % 9, Math.floor(i / 9)));
    const indices = range(64, q => [0, 1, 9, 9, 1, 10].map(corner => corner + q + Math.floor(q / 8)));
    if (flawed) {
        indices.splice(0, 3, 0, 9, 1);
        indices.length -= 3;
    }
    return {indices: new Uint16Array(indices), attributes: {
        POSITION: new Float32Array(each((x, y) => [x, y, x * y / 16])),
        NORMAL: new Float32Array(each((x, y) => [-y, -x, 16].map(c => c / Math.hypot(x, y, 16)))),
        TEXCOORD_0: new Float32Array(each((x, y) => [x / 8, y / 8])),
        COLOR_0: new Uint8Array(each(x => [30 * x, 0, 0, 255])),
        JOINTS_0: new Uint8Array(each(() => [0, 1, 2, 0])),
        WEIGHTS_0: new Float32Array(each((x, y) => [(1 - y / 8) * 0.3, y / 8, (1 - y / 8) * 0.7, 0])),
    }};
}

class File {
    constructor(extension) {
        this.data = Buffer.alloc(0);
        this.plain = Buffer.alloc(0);
        this.extension = extension;
        this.json = {asset: {version: '2.0'}, extensionsUsed: [extension], extensionsRequired: [extension],
            bufferViews: []};
    }

    append(buffer, bytes) {
        const byteOffset = this[buffer].length;
        this[buffer] = Buffer.concat([this[buffer], bytes, Buffer.alloc(-bytes.length & 3)]);
        return {buffer: buffer === 'data' ? 0 : 1, byteOffset, byteLength: bytes.length};
    }

    add(list, entry) {
        return (this.json[list] ??= []).push(entry) - 1;
    }

    accessor(name, values, components, more) {
        return this.add('accessors', {componentType: TYPES[values.constructor.name], count: values.length / components,
            type: components === 1 ? 'SCALAR' : 'VEC' + components, ...name === 'COLOR_0' && {normalized: true},
            ...name === 'POSITION' && {min: [0, 0, 0], max: [8, 8, 4]}, ...more});
    }

    mesh(name, primitive) {
        if (!this.json.nodes) {
            this.json.nodes = [{name: 'root', children: [1, 2]}, {name: 'middle'}, {name: 'tip'}];
            this.json.skins = [{joints: [0, 1, 2]}];
            this.json.scenes = [{nodes: [0]}];
        }
        const mesh = this.add('meshes', {name, primitives: [primitive]});
        this.json.scenes[0].nodes.push(this.add('nodes', {name, mesh, skin: 0}));
    }

    // The fallback buffer gets what meshoptimizer's own decoder makes of the stream.
    meshopt(values, byteStride, mode, {filter, version = 0, level = 2, view} = {}) {
        const source = bytesOf(values), count = source.length / byteStride;
        const packed = mode === 'ATTRIBUTES' ? encoder.encodeVertexBufferLevel(source, count, byteStride, level, version)
            : encoder.encodeGltfBuffer(source, count, byteStride, mode);
        const decoded = new Uint8Array(source.length);
        decoder.decodeGltfBuffer(decoded, count, byteStride, packed, mode, filter);
        return this.add('bufferViews', {...this.append('plain', decoded), ...view,
            extensions: {[this.extension]: {...this.append('data', packed), byteStride, count, mode, filter}}});
    }

    write(name, fallbackUri) {
        this.json.buffers = [{byteLength: this.data.length}];
        if (this.plain.length) {
            this.json.buffers.push({byteLength: this.plain.length, uri: fallbackUri,
                extensions: {[this.extension]: {fallback: true}}});
        }
        if (fallbackUri) {
            fs.writeFileSync(fallbackUri, this.plain);
        }
        const text = JSON.stringify(this.json), json = Buffer.from(text + ' '.repeat(-text.length & 3));
        const words = (...values) => bytesOf(new Uint32Array(values));
        fs.writeFileSync(name, Buffer.concat([words(0x46546C67, 2, 28 + json.length + this.data.length),
            words(json.length, 0x4E4F534A), json, words(this.data.length, 0x004E4942), this.data]));
    }
}

// The attributes go in backwards, so that their ids are not their places in the JSON.
function dracoMesh(draco, file, name, {indices, attributes}, method) {
    const builder = new draco.MeshBuilder(), mesh = new draco.Mesh(), packer = new draco.Encoder();
    builder.AddFacesToMesh(mesh, indices.length / 3, new Uint32Array(indices));
    const ids = {};
    for (const [key, values] of Object.entries(attributes).reverse()) {
        const kind = draco[{TEXCOORD_0: 'TEX_COORD', COLOR_0: 'COLOR'}[key] ?? key] ?? draco.GENERIC;
        const add = values instanceof Float32Array ? 'AddFloatAttribute' : 'AddUInt8Attribute';
        ids[key] = builder[add](mesh, kind, 81, values.length / 81, values);
    }
    for (const kind of ['POSITION', 'NORMAL', 'TEX_COORD', 'GENERIC']) {
        packer.SetAttributeQuantization(draco[kind], kind === 'POSITION' ? 14 : 12);
    }
    packer.SetEncodingMethod(method);
    packer.SetTrackEncodedProperties(true);
    const out = new draco.DracoInt8Array();
    const packed = Buffer.from(range(packer.EncodeMeshToDracoBuffer(mesh, out), i => out.GetValue(i)));
    const count = packer.GetNumberOfEncodedPoints();
    file.mesh(name, {
        attributes: Object.fromEntries(Object.entries(attributes).map(([key, values]) =>
            [key, file.accessor(key, values, values.length / 81, {count})])),
        indices: file.accessor('', indices, 1),
        extensions: {[file.extension]: {bufferView: file.add('bufferViews', file.append('data', packed)), attributes: ids}},
    });
}

function dracoCloud(draco) {
    const file = new File('KHR_draco_mesh_compression'), {POSITION, COLOR_0} = sheet(false).attributes;
    const builder = new draco.PointCloudBuilder(), cloud = new draco.PointCloud(), packer = new draco.Encoder();
    const attributes = {POSITION: builder.AddFloatAttribute(cloud, draco.POSITION, 81, 3, POSITION),
        COLOR_0: builder.AddUInt8Attribute(cloud, draco.COLOR, 81, 4, COLOR_0)};
    packer.SetAttributeQuantization(draco.POSITION, 14);
    const out = new draco.DracoInt8Array();
    const packed = Buffer.from(range(packer.EncodePointCloudToDracoBuffer(cloud, false, out), i => out.GetValue(i)));
    file.add('meshes', {primitives: [{
        mode: 0,
        attributes: {POSITION: file.accessor('POSITION', POSITION, 3), COLOR_0: file.accessor('COLOR_0', COLOR_0, 4)},
        extensions: {[file.extension]: {bufferView: file.add('bufferViews', file.append('data', packed)), attributes}},
    }]});
    file.write('draco-cloud.glb');
}

function meshoptMesh(file, name, {indices, attributes}) {
    file.mesh(name, {
        attributes: Object.fromEntries(Object.entries(attributes).map(([key, values]) => {
            const byteStride = values.byteLength / 81;
            const bufferView = file.meshopt(values, byteStride, 'ATTRIBUTES', {view: {byteStride, target: 34962}});
            return [key, file.accessor(key, values, values.length / 81, {bufferView})];
        })),
        indices: file.accessor('', indices, 1, {bufferView: file.meshopt(indices, 2, 'TRIANGLES', {view: {target: 34963}})}),
    });
}

// One buffer view for each mode, version and filter, with data that is smooth in places and noisy in others.
function streams() {
    const file = new File('KHR_meshopt_compression');
    let seed = 1;
    const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
    const unit = size => {
        const vector = range(size, () => random() - 0.5);
        return vector.map(c => c / Math.hypot(...vector));
    };
    const mixed = new Uint32Array(range(275, i => [i * 3 + (random() < 0.1 ? 256 : 0), i * 301 * 65537,
        Math.floor(random() * 256) << 13, Math.floor(random() * 2 ** 32), 7, Math.floor(random() * 2 ** (i >> 5))]));
    file.meshopt(mixed, 24, 'ATTRIBUTES');
    file.meshopt(mixed, 24, 'ATTRIBUTES', {version: 1, level: 3});
    file.meshopt(new Uint8Array(range(40 * 256, i => i % 7 ? 0 : i >> 8)), 256, 'ATTRIBUTES', {version: 1});
    const filtered = (filter, encode, stride, bits, value) => file.meshopt(
        encoder[encode](new Float32Array(range(40, value)), 40, stride, bits), stride, 'ATTRIBUTES', {filter, version: 1});
    for (const [stride, bits] of [[4, 8], [4, 6], [8, 12], [8, 16]]) {
        filtered('OCTAHEDRAL', 'encodeFilterOct', stride, bits, i => [...unit(3), i % 2 ? 1 : -1]);
        filtered('COLOR', 'encodeFilterColor', stride, bits, () => range(4, random));
    }
    filtered('QUATERNION', 'encodeFilterQuat', 8, 12, () => unit(4));
    filtered('EXPONENTIAL', 'encodeFilterExp', 12, 15, i => unit(3).map(c => c * 3 ** (i - 20)));
    const grid = [...sheet(false).indices], ordered = new Uint32Array(grid);
    encoder.reorderMesh(ordered, true, false);
    const triangles = [...ordered, ...ordered, ...grid, ...grid.reverse(), ...range(150, () => Math.floor(random() * 20)),
        ...range(30, () => Math.floor(random() * 65000))];
    for (const mode of ['TRIANGLES', 'INDICES']) {
        file.meshopt(new Uint16Array(triangles), 2, mode);
        file.meshopt(new Uint32Array(triangles.slice(-210).map(index => index * 1000)), 4, mode);
    }
    file.write('meshopt-streams.glb', 'meshopt-streams-decoded.bin');
}

(async () => {
    const draco = await draco3d.createEncoderModule({});
    await Promise.all([encoder.ready, decoder.ready]);
    let file = new File('KHR_draco_mesh_compression');
    dracoMesh(draco, file, 'flawed', sheet(true), draco.MESH_EDGEBREAKER_ENCODING);
    dracoMesh(draco, file, 'sound', sheet(false), draco.MESH_EDGEBREAKER_ENCODING);
    file.write('draco-two-sheets.glb');
    file = new File('KHR_draco_mesh_compression');
    dracoMesh(draco, file, 'flawed', sheet(true), draco.MESH_SEQUENTIAL_ENCODING);
    file.write('draco-sequential.glb');
    file = new File('EXT_meshopt_compression');
    meshoptMesh(file, 'flawed', sheet(true));
    file.write('meshopt-sheet.glb');
    dracoCloud(draco);
    streams();
})();
