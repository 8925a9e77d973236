<xamtypedatabase version="1.0">
  <entities>
    <entity sharpNameSpace="Other" sharpTypeName="Fob" entityType="Struct">
      <typedeclaration kind="struct" name="Fob" module="Keys" isObjC="false" />
    </entity>
    <entity sharpNameSpace="Foundation" sharpTypeName="Latch" entityType="Class">
      <typedeclaration kind="class" name="NSLock" module="Foundation" isObjC="true" />
    </entity>
  </entities>
</xamtypedatabase>
