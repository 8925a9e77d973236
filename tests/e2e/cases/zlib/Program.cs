using System;
using System.IO;
using System.IO.Compression;
using System.Linq;
using Martlet;
using zlib;
using static zlib.Globals;

var original = Enumerable.Range(0, 50_000).Select(index => (byte)(index % 251)).ToArray();
var packed = new byte[compressBound((nuint)original.Length)];
var packedLength = (nuint)packed.Length;
Check.Equal(Z_OK, compress2(packed, new(ref packedLength), original, (nuint)original.Length, Z_BEST_COMPRESSION));
Check.True(packedLength < 1000);

var unpacked = new byte[original.Length];
var length = (nuint)unpacked.Length;
Check.Equal(Z_OK, uncompress(unpacked, new(ref length), packed, packedLength));
Check.True(unpacked.SequenceEqual(original));

var byDotnet = new MemoryStream();
new ZLibStream(new MemoryStream(packed), CompressionMode.Decompress).CopyTo(byDotnet);
Check.True(byDotnet.ToArray().SequenceEqual(original));
Check.Equal(0xCBF43926u, (uint)crc32(0, "123456789"u8, 9));
Check.Equal(ZLIB_VERSION, zlibVersion());

// zlib keeps these pointers between calls, and checks the size of its struct.
using var input = new SwiftMemory<byte>(packed);
using var output = new SwiftMemory<byte>(original.Length);
using var stream = new SwiftMemory<z_stream>(1);
stream.Span[0] = new() { next_in = input, avail_in = (uint)packedLength, next_out = output, avail_out = (uint)original.Length };
Check.Equal(Z_OK, inflateInit_(stream, ZLIB_VERSION, System.Runtime.CompilerServices.Unsafe.SizeOf<z_stream>()));
Check.Equal(Z_STREAM_END, inflate(stream, Z_FINISH));
Check.Equal(Z_OK, inflateEnd(stream));
Check.True(output.Span.SequenceEqual(original));
return Check.Done();
