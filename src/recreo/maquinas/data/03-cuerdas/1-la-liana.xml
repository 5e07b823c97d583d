<?xml version="1.0" ?>
<Stage setting="jungle" gravity="9.8" maxtime="0" a="109620" b="60" c="2269" d="3" width="1100" height="650" format="2" id="657b03a2-9f86-51a0-a69d-a87fbd27fe4c" name="La liana" hint="Si atas la canasta a un punto fijo y la sueltas, ¿qué camino recorre?" hint2="Una cuerda tensa no se alarga: lo que cuelga de ella se mueve en círculo alrededor del punto fijo." hint3="Ata una cuerda desde la punta de la canasta hasta el punto fijo del medio, justo encima del aro." idea="Una cuerda tensa tira siempre hacia su punto fijo, y así convierte una caída en un arco de círculo.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="600" minlength="40" number="2" price="15"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="260" posy="367" radiusposx="275" radiusposy="367" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="870" posy="375" radiusposx="925" radiusposy="375" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="340" posy="80" radiusposx="350" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="550" posy="90" radiusposx="560" radiusposy="90" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="780" posy="90" radiusposx="790" radiusposy="90" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="330"/>
            <Vertex posx="70" posy="320"/>
            <Vertex posx="140" posy="345"/>
            <Vertex posx="185" posy="385"/>
            <Vertex posx="190" posy="430"/>
            <Vertex posx="150" posy="470"/>
            <Vertex posx="165" posy="540"/>
            <Vertex posx="240" posy="600"/>
            <Vertex posx="380" posy="620"/>
            <Vertex posx="520" posy="632"/>
            <Vertex posx="700" posy="622"/>
            <Vertex posx="860" posy="590"/>
            <Vertex posx="900" posy="650"/>
            <Vertex posx="0" posy="650"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1100" posy="650"/>
            <Vertex posx="860" posy="650"/>
            <Vertex posx="860" posy="590"/>
            <Vertex posx="930" posy="545"/>
            <Vertex posx="935" posy="505"/>
            <Vertex posx="880" posy="490"/>
            <Vertex posx="950" posy="465"/>
            <Vertex posx="985" posy="410"/>
            <Vertex posx="985" posy="330"/>
            <Vertex posx="945" posy="275"/>
            <Vertex posx="870" posy="262"/>
            <Vertex posx="950" posy="225"/>
            <Vertex posx="965" posy="160"/>
            <Vertex posx="900" posy="105"/>
            <Vertex posx="780" posy="95"/>
            <Vertex posx="670" posy="70"/>
            <Vertex posx="550" posy="95"/>
            <Vertex posx="450" posy="60"/>
            <Vertex posx="340" posy="85"/>
            <Vertex posx="260" posy="55"/>
            <Vertex posx="220" posy="0"/>
            <Vertex posx="1100" posy="0"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="550" posy="510" radiusposx="595" radiusposy="510" radius="45" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="220" startposy="350" endposx="260" endposy="400"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="300" startposy="350" endposx="260" endposy="400"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="220" startposy="350" endposx="300" endposy="350"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="220" startposy="350" endposx="260" endposy="300"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="300" startposy="350" endposx="260" endposy="300"/>
    </GivenPieceCollection>
</Stage>
