using Martlet.Interop;

namespace Martlet;

/// <summary>Makes a C# type <c>Encodable</c> to Swift.</summary>
public interface ISwiftEncodable
{
    /// <summary>The value as JSON.</summary>
    string ToJson();
}

/// <summary>Makes a C# type <c>Decodable</c> to Swift.</summary>
public interface ISwiftDecodable<TSelf> : IDecoder where TSelf : ISwiftDecodable<TSelf>
{
    /// <summary>Reads a value from JSON.</summary>
    static abstract TSelf FromJson(string json);

    object IDecoder.Decode(string json) => TSelf.FromJson(json);
}
