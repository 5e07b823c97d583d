<?xml version="1.0" ?>
<Stage setting="moon" gravity="1.6" maxtime="0" a="60000" b="60" c="5000" d="5" width="1500" height="720" budget="4500" heft="20" format="3" id="38f05eaa-f4ff-43d9-8f22-79686ad3188e" name="El cráter de la aguja" hint="Si el camino tiene que subir y bajar, ¿qué impide que la joroba se aplaste?" hint2="Sube poco a poco, que el explorador lleva remolque. La joroba trabaja como un arco: cuanto más plana, más se aprietan sus plataformas." hint3="Haz una joroba suave de diez plataformas y ponle encima una fila de triángulos altos, unidos por las puntas." idea="En la Luna todo pesa seis veces menos, y por eso unas piezas frágiles alcanzan para un puente enorme." story="La base lunar espera dos vagones de hielo, y en medio hay un cráter de 20 metros. Solo quedan piezas frágiles, y las geólogas no dejan ni rozar la aguja de roca del centro. ¡Pasa por encima, a través del aro!">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="170" minlength="20" number="70" price="15" breakforce="8400" metreprice="10"/>
    <RopeProperties maxlength="460" minlength="20" number="30" price="10" breakforce="4800" metreprice="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="130" minlength="20" number="18" price="30" breakforce="6600" metreprice="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="285" posy="339" radiusposx="300" radiusposy="339" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1430" posy="345" radiusposx="1470" radiusposy="345" radius="40" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="210" posy="400" radiusposx="220" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="350" posy="400" radiusposx="360" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="400" posy="520" radiusposx="410" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1300" posy="520" radiusposx="1310" radiusposy="520" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1350" posy="400" radiusposx="1360" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="1490" posy="400" radiusposx="1500" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="395"/>
            <Vertex posx="350" posy="395"/>
            <Vertex posx="356" posy="425"/>
            <Vertex posx="371" posy="446"/>
            <Vertex posx="369" posy="472"/>
            <Vertex posx="388" posy="495"/>
            <Vertex posx="400" posy="520"/>
            <Vertex posx="409" posy="556"/>
            <Vertex posx="438" posy="583"/>
            <Vertex posx="452" posy="612"/>
            <Vertex posx="510" posy="634"/>
            <Vertex posx="560" posy="655"/>
            <Vertex posx="618" posy="652"/>
            <Vertex posx="668" posy="664"/>
            <Vertex posx="706" posy="640"/>
            <Vertex posx="742" posy="622"/>
            <Vertex posx="760" posy="574"/>
            <Vertex posx="786" posy="548"/>
            <Vertex posx="792" posy="492"/>
            <Vertex posx="814" posy="462"/>
            <Vertex posx="822" posy="412"/>
            <Vertex posx="838" posy="392"/>
            <Vertex posx="848" posy="365"/>
            <Vertex posx="862" posy="384"/>
            <Vertex posx="870" posy="420"/>
            <Vertex posx="888" posy="446"/>
            <Vertex posx="894" posy="502"/>
            <Vertex posx="918" posy="540"/>
            <Vertex posx="926" posy="588"/>
            <Vertex posx="962" posy="618"/>
            <Vertex posx="990" posy="648"/>
            <Vertex posx="1050" posy="662"/>
            <Vertex posx="1105" posy="650"/>
            <Vertex posx="1160" posy="652"/>
            <Vertex posx="1215" posy="624"/>
            <Vertex posx="1258" posy="598"/>
            <Vertex posx="1272" posy="560"/>
            <Vertex posx="1294" posy="544"/>
            <Vertex posx="1300" posy="520"/>
            <Vertex posx="1318" posy="488"/>
            <Vertex posx="1322" posy="458"/>
            <Vertex posx="1342" posy="432"/>
            <Vertex posx="1350" posy="395"/>
            <Vertex posx="1500" posy="395"/>
            <Vertex posx="1500" posy="720"/>
            <Vertex posx="0" posy="720"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="825" posy="345"/>
            <Vertex posx="875" posy="345"/>
            <Vertex posx="915" posy="435"/>
            <Vertex posx="955" posy="575"/>
            <Vertex posx="1015" posy="655"/>
            <Vertex posx="685" posy="655"/>
            <Vertex posx="735" posy="570"/>
            <Vertex posx="785" posy="440"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="850" posy="235" radiusposx="895" radiusposy="235" radius="45" maxradius="0" minradius="0"/>
    </CheckpointCollection>
    <Vehicle kind="rover" heading="right" mass="400" force="950" speed="2" wagons="2"/>
</Stage>
